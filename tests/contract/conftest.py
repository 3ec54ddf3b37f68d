import pytest
from contract.playing import CASES


@pytest.fixture(params=CASES, ids=str)
def case(request):
    """One seeded game of one set-up of one registered game."""
    return request.param
