#!/bin/sh
# scripts/splits.sh DATA OUT: cuts the parts of data sets that training and the results use.
set -eu
mkdir -p "$2"
awk -F'\t' '$2 != "test"' "$1/jsick/jsick.tsv" >"$2/jsick_train.tsv"
awk -F'\t' 'NR == 1 || $2 == "test"' "$1/jsick/jsick.tsv" >"$2/jsick_test.tsv"
awk 'NR == 1 || NR % 24 == 22' "$1/janli/janli_train.tsv" >"$2/janli_train.tsv"
awk 'NR % 2' "$1/janli/janli_train.tsv" >"$2/janli_held_out.tsv"
# SNLI calls unrelated scenes contradictions, so it is used two-way.
awk -F'\t' -v OFS='\t' 'NR > 1 { $3 = $3 == 0 ? "entailment" : "not_entailment" } NR <= 2001' \
    "$1/snli/validation.tsv" >"$2/snli.tsv"
python -m engine.learning.puzzles >"$2/puzzles.jsonl"
