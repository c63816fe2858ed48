#!/bin/sh
# scripts/train.sh DATA: rebuilds the phrase axioms, the rules and the models of the methods.
set -eu
data=$(realpath "$1")
cd "$(dirname "$0")/.."
cut=$(mktemp -d)
trap 'rm -rf "$cut"' EXIT
scripts/splits.sh "$data" "$cut"
models=engine/resources/models
train() { rte train --overwrite -o $models --method "$@"; }

python -m engine.mining "$data/sick/SICK_train.txt" "$data/sick/SICK_trial.txt" >"$cut/phrases.yaml"
mv "$cut/phrases.yaml" templates/en/99-phrases.yaml
RTE_CACHE_DIR=$cut rte kb import "$data/yago/yago2_sample.tsv"
{
    echo "# Mined by \`rte kb mine\` from AMIE's sample of YAGO2 (Hoffart et al.; Galárraga et al. 2013)."
    RTE_CACHE_DIR=$cut rte kb mine
} >$models/yago.rules.tsv

set -- "$data/sick/SICK_train.txt" "$data/sick/SICK_trial.txt"
train proof-forest "$@" "$cut/jsick_train.tsv"
train meaning-factory "$@"
train bos-markert "$data"/rte/rte[23]_dev.xml
train commitments "$data"/rte/rte[23]_dev.xml
train dependency-match "$data/rte/rte3_dev.xml" "$cut/jsick_train.tsv"

set -- "$@" "$data/fracas/fracas.xml" "$data/med/MED_dev.tsv" "$data"/rte/rte[123]_dev.xml \
    "$cut/snli.tsv" "$cut/puzzles.jsonl"
train auto "$@" "$cut/jsick_train.tsv" "$cut/janli_train.tsv" "$data/jsem/jsem.xml"
# The shipped model for this reader was trained on a sample of these, to save time.
train auto --network MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli "$@"
