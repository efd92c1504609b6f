import os
import re
import subprocess
from pathlib import Path

import pytest
from support import MODEL

import semrole
from semrole.node import semrole_command

# The programs that tests start must find the package where this one did.
os.environ["PYTHONPATH"] = str(Path(semrole.__file__).parent.parent)


@pytest.fixture(scope="session")
def local():
    with semrole.load(MODEL, workers=1) as labeller:
        yield labeller


@pytest.fixture(scope="session")
def url():
    command = [*semrole_command(), "serve", "--port", "0", "--model", MODEL, "--workers", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http:\S+", server.stderr.readline())[0]
        finally:
            server.kill()


@pytest.fixture(scope="session")
def remote(url):
    return semrole.load(url=url)


@pytest.fixture(params=["local", "remote"])
def labeller(request):
    return request.getfixturevalue(request.param)
