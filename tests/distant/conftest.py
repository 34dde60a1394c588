from tests.distant.support import relay  # noqa: F401
