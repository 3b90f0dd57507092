"""Where numba keeps a kernel inside our cache folder."""

from numba.core.caching import UserProvidedCacheLocator


class AnySourceFolder(UserProvidedCacheLocator):  # type: ignore[misc]
    """numba files a kernel under its source's path; then every other copy would compile again."""

    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return "code"
