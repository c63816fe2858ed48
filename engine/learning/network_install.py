"""Fetches a neural reader's weights, and converts them for ONNX Runtime."""

import json
import shutil
from pathlib import Path

from engine.errors import EngineError
from engine.learning import network
from engine.resources import network_folder
from engine.resources.store import Report, install

_WEIGHTS = "model.safetensors"
_FILES = (network.CONFIG, network.TOKENIZER, _WEIGHTS)


def install_network(name: str, report: Report, *, replace: bool = False) -> None:
    """`name` is a model's name on the Hugging Face hub, or a folder with its files."""

    def fill(folder: Path) -> None:
        from safetensors.numpy import load_file

        from engine.learning.network_graph import network_model

        source = Path(name) if Path(name).is_dir() else _download(name, folder / "hub", report)
        report(f"Converting {name}", None)
        config = json.loads((source / network.CONFIG).read_bytes())
        labels = {label.lower() for label in config.get("id2label", {}).values()}
        if config.get("model_type") != "deberta-v2" or labels != set(network.LABELS):
            raise EngineError("resource", f"{name} is no three-way DeBERTa-v3 entailment model.")
        model = network_model(load_file(source / _WEIGHTS), config)
        (folder / network.GRAPH).write_bytes(model.SerializeToString())
        for file in (network.CONFIG, network.TOKENIZER):
            shutil.copyfile(source / file, folder / file)
        shutil.rmtree(folder / "hub", ignore_errors=True)

    install(network_folder(name), fill, report, replace=replace)


def _download(name: str, folder: Path, report: Report) -> Path:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils import disable_progress_bars, logging

    disable_progress_bars()
    logging.set_verbosity_error()
    report(f"Downloading the neural reader {name}", None)
    try:
        for file in _FILES:
            hf_hub_download(name, file, local_dir=folder)
    except Exception as error:  # the hub's client lets its HTTP library's errors through
        cause = str(error).strip().partition("\n")[0]
        raise EngineError("resource", f"Cannot download {name}: {cause}") from error
    return folder
