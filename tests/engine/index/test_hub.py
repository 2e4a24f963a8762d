import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from engine.index.hub import Remote, fetch
from engine.index.models import ModelError

pytest.importorskip("huggingface_hub")
WEIGHTS = bytes(range(256)) * 4000


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if self.path != "/whole" else 0
        self.server.starts.append(start)
        self.send_response(404 if self.path == "/absent" else 206 if start else 200)
        self.send_header("Content-Length", str(len(WEIGHTS) - start))
        self.end_headers()
        self.wfile.write(WEIGHTS[start : 1000 if self.path == "/cut" else None])

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Files) as server:
        server.starts = []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def get(server, tmp_path):
    def get(name):
        address = f"http://127.0.0.1:{server.server_port}/{name}"
        remote = Remote(address, len(WEIGHTS), hashlib.sha256(WEIGHTS).hexdigest())
        fetch("owner/model", remote, tmp_path / "file", lambda _: None)
        return (tmp_path / "file").read_bytes()

    return get


@pytest.mark.parametrize(("name", "start"), [("ranges", 1000), ("whole", 0)])
def test_a_broken_download_goes_on_where_the_server_allows(get, server, name, start):
    with pytest.raises(ModelError, match="Check the connection"):
        get("cut")
    assert get(name) == WEIGHTS
    assert server.starts == [0, start]


def test_a_damaged_download_is_thrown_away(get, tmp_path):
    (tmp_path / "file").write_bytes(b"wrong")
    with pytest.raises(ModelError, match="damaged"):
        get("ranges")
    assert get("ranges") == WEIGHTS


def test_a_missing_model_is_named(get):
    with pytest.raises(ModelError, match=r"owner/model .* no public model"):
        get("absent")
