import json

from hypothesis import given, settings
from hypothesis import strategies as st

from server import wire


def fed(data, sizes):
    frames, found = wire.Frames(limited=True), []
    while data:
        for size in sizes:
            found += frames.feed(data[:size])
            data = data[size:]
    return found


chunks = st.lists(st.integers(1, 200), min_size=1, max_size=5)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text() | st.just("Content-Length: 3\r\n\r\n")), chunks)
def test_messages_survive_any_cutting_of_the_stream(texts, sizes):
    data = b"".join(wire.frame(params=text) for text in texts)
    assert [json.loads(body)["params"] for body in fed(data, sizes)] == texts


@settings(derandomize=True, deadline=None)
@given(st.binary(max_size=300), st.integers(1, 10), chunks)
def test_the_next_frame_is_found_after_rubbish(rubbish, times, sizes):
    found = fed(rubbish * times + wire.frame(id=7), sizes)
    assert json.loads(found[-1])["id"] == 7
    assert len(found) <= 2


def test_other_headers_and_letter_case_are_accepted():
    data = b"content-length:2\r\nContent-Type: application/vscode-jsonrpc\r\n\r\n{}"
    assert fed(data, [7]) == [b"{}"]
