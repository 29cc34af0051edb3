"""SmolLM2-135M-Instruct as a GGUF file, packed from its publisher's weights and then kept."""

import json
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import hf_hub_download

REPO = "HuggingFaceTB/SmolLM2-135M-Instruct"


def described(name):
    return json.loads(Path(hf_hub_download(REPO, name)).read_bytes())


def weights():
    """A safetensors file is a length, a JSON index, and then the numbers: here, bfloat16."""
    with open(hf_hub_download(REPO, "model.safetensors"), "rb") as file:
        index = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        numbers = np.fromfile(file, "<u2")
    index.pop("__metadata__", None)
    for name, place in index.items():
        start, end = (offset // 2 for offset in place["data_offsets"])
        yield name, (numbers[start:end].astype("<u4") << 16).view("<f4").reshape(place["shape"])


def pack(path):
    config, out = described("config.json"), gguf.GGUFWriter(path, "llama")
    for add, key in {
        out.add_block_count: "num_hidden_layers",
        out.add_context_length: "max_position_embeddings",
        out.add_embedding_length: "hidden_size",
        out.add_feed_forward_length: "intermediate_size",
        out.add_head_count: "num_attention_heads",
        out.add_head_count_kv: "num_key_value_heads",
        out.add_layer_norm_rms_eps: "rms_norm_eps",
        out.add_rope_freq_base: "rope_theta",
        out.add_eos_token_id: "eos_token_id",
    }.items():
        add(config[key])
    add_tokenizer(out)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head = config["hidden_size"] // config["num_attention_heads"]
    paired = np.arange(head).reshape(2, -1).T.ravel()  # llama.cpp's order for a head's rows
    for name, weight in weights():
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            weight = weight.reshape(-1, head, weight.shape[1])[:, paired].reshape(weight.shape)
        kind = gguf.GGMLQuantizationType["Q8_0" if weight.ndim == 2 else "F32"]
        name = names.get_name(name, try_suffixes=[".weight"])
        out.add_tensor(name, gguf.quantize(weight, kind), raw_dtype=kind)
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()


def add_tokenizer(out):
    tokenizer = described("tokenizer.json")
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("smollm")
    out.add_token_list(tokens)
    out.add_token_types([gguf.TokenType["CONTROL" if t in special else "NORMAL"] for t in tokens])
    out.add_token_merges(merges)
    out.add_add_bos_token(False)
    out.add_chat_template(described("tokenizer_config.json")["chat_template"])
