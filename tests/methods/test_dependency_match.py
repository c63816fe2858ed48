import numpy as np
import pytest

from engine.learning import store
from engine.methods.dependency_match.pairs import pairs_of
from engine.results import Options, Problem


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "沢田研二は、日本の歌手である",
            {"[沢田研二, 歌手-だ]", "[日本, 歌手-だ]", "[歌手-だ, 沢田研二]"},
        ),
        (
            "胸いっぱいの悲しみは、日本の歌手である沢田研二の7枚目のシングルである",
            {"[沢田研二, 歌手-だ]", "[シングル-だ, 悲しみ]"},
        ),
        (
            "ヘーシオドスの『神統記』によると、ムネーモシュネーはゼウスと添い臥し、9人のムーサたちを産んだという",
            {"[ヘーシオドス, 神統記]", "[ムネーモシュネー, 生む]"},
        ),
        (
            "鹿児島県では「あくまき」や「つのまき」を作る",
            {"[あくまき, つのまき]", "[つのまき, 作る]", "[あくまき, 作る]"},
        ),
        (
            "生物学の一分野である進化生物学では、共通祖先からの種の起源や進化、繁殖、生物多様性などについて研究を行う",
            {"[進化, 行う]", "[繁殖, 行う]"},
        ),
    ],
    ids=["G1", "G2", "G3", "G4", "G5"],
)
def test_the_papers_patterns_yield_its_pairs(engine, sentence, expected):
    text = engine.inquiry(Problem((sentence,), sentence)).texts[0]
    assert expected <= set(map(str, pairs_of(text)))


@pytest.mark.parametrize(
    ("text", "hypothesis", "entailed"),
    [
        (
            "親の投資とは、進化生物学では、一人の子の利益のために親が支払うあらゆる資源を指す。",
            "進化生物学では、親の投資とは、一人の子の利益のために親が支払うあらゆる資源を指す。",
            True,
        ),
        ("三遊亭花園遊は佐々木安太郎という本名である。", "三遊亭花園遊は、落語家である。", False),
        (
            "入谷明は近畿大学生物理工学研究科教授である。",
            "入谷明は日本の畜産学者で、京都大学名誉教授、近畿大学生物理工学研究科教授である。",
            False,
        ),
        (
            "国際チェス連盟の会長はキルサン・イリウムジーノフである。",
            "キルサン・イリウムジーノフは、国際チェス連盟の会長である。",
            True,
        ),
        (
            "ダイナマイトの発明者として知られるアルフレッド・ベルンハルド・ノーベルは、ノーベル賞の提唱者である。",
            "アルフレッド・ベルンハルド・ノーベルはダイナマイトの発明者として知られ、ノーベル賞の提唱者である。",
            True,
        ),
        (
            "カップめんの容器に発泡スチロールを使うのは、保温性が良く、持ったときに熱くないという理由からである。",
            "カップめんの容器に発泡スチロールを使うのは、保温性が良いという理由からである。",
            True,
        ),
        (
            "PL学園高等学校のほか、中学校、小学校、幼稚園、専門学校も教団本部敷地内にある。",
            "PL学園高等学校のほか、中学校も教団本部敷地内にある。",
            True,
        ),
        (
            "この貧血は、十分な鉄を摂取している場合に起こる。",
            "この貧血は、十分な鉄を摂取していない場合に起こる。",
            False,
        ),
        ("Ann, a pilot, bought apples and pears.", "Ann bought pears.", True),
        ("Ann did not buy pears.", "Ann bought pears.", False),
    ],
    ids=["A1", "A2", "A3", "B1", "B2", "B3", "B4", "negation", "English", "English negation"],
)
def test_the_papers_examples(engine, text, hypothesis, entailed):
    result = engine.check(Problem((text,), hypothesis), Options("dependency-match"))
    assert result.label == ("entailment" if entailed else "neutral"), result.reasons


def test_a_stored_model_without_a_word_weight_goes_by_pairs_alone(engine, tmp_path):
    arrays = {"threshold": np.array(0.5), "right": np.array([0.7, 0.8])}
    store.save(tmp_path / "dependency-match.en.label.npz", arrays)
    options = Options("dependency-match", model=str(tmp_path))
    text = ("A black dog chases a white cat.",)
    assert engine.check(Problem(text, "A black dog chases."), options).label == "entailment"
    assert engine.check(Problem(text, "A white dog and a black cat."), options).label == "neutral"
