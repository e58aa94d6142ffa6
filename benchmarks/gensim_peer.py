"""The peers of the Word2Vec and build rows. Needs gensim and jieba.

usage: python gensim_peer.py train TOKENS OUT THREADS skipgram|cbow ns|hs DIMENSION EPOCHS
       python gensim_peer.py build LINES OUT THREADS CATALOGUE
"""

import os
import re
import sys
from multiprocessing import Pool

# gensim has threads of its own, and is slower when BLAS adds more.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

# Bieming's first learning rate. At gensim's default of half that, its vectors are worse.
RATE = 0.05

KEPT = set()
CHINESE = re.compile("[\u4e00-\u9fd5]+")


def train(tokens, threads, model, loss, dimension, epochs):
    from gensim.models import Word2Vec

    return Word2Vec(
        corpus_file=tokens,
        workers=int(threads),
        alpha=RATE,
        sg=int(model == "skipgram"),
        hs=int(loss == "hs"),
        negative=0 if loss == "hs" else 5,
        vector_size=int(dimension),
        epochs=int(epochs),
    ).wv


def cut(line):
    """Names, and Chinese nouns, verbs and adjectives. Tags come from the dictionary: jieba.posseg is far slower."""
    import jieba

    words = (w for w in jieba.cut(line) if w in KEPT or (not jieba.get_FREQ(w) and CHINESE.fullmatch(w)))
    return " ".join(words) + "\n"


def load_dictionary(names):
    import jieba

    for name in names:
        jieba.add_word(name)
    KEPT.update(names)
    with jieba.get_dict_file() as entries:
        for entry in entries:
            word, _, tag = entry.decode().split()
            if tag[0] in "nva":
                KEPT.add(word)


def build(lines, out, threads, catalogue):
    with open(catalogue, encoding="utf-8") as file:
        names = file.read().splitlines()
    tokens = out + ".tokens"
    with Pool(int(threads), load_dictionary, [names]) as pool:
        with open(lines, encoding="utf-8") as source, open(tokens, "w", encoding="utf-8") as target:
            target.writelines(pool.imap(cut, source, chunksize=500))
    vectors = train(tokens, threads, "skipgram", "hs", 400, 10)
    with open(out, "w", encoding="utf-8") as target:
        for name in names:
            if name in vectors:
                print(name, vectors.most_similar(name, topn=20), file=target)


if __name__ == "__main__":
    command, source, out, *settings = sys.argv[1:]
    if command == "train":
        train(source, *settings).save_word2vec_format(out)
    else:
        build(source, out, *settings)
