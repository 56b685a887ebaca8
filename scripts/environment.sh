# Sourced by the other scripts. Needs only Python: uv is fetched into .tools/ when it is not on PATH.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
bin=$root/.venv/bin

sync_environment() {
  local uv
  uv=$(command -v uv || echo "$root/.tools/uv/bin/uv")
  if [ ! -x "$uv" ]; then
    echo "Fetching uv" >&2
    { python3 -m venv "$root/.tools/uv" && "$root/.tools/uv/bin/pip" install -q --disable-pip-version-check uv; } >&2 ||
      python3 -m pip install -q --disable-pip-version-check --upgrade --target "$root/.tools/uv" uv >&2
  fi
  [ -d "$root/.venv" ] || echo "Installing Conclave's dependencies" >&2
  VIRTUAL_ENV='' UV_PROJECT_ENVIRONMENT=$root/.venv "$uv" sync --quiet --frozen --compile-bytecode --project "$root" "$@"
  PATH=$PATH:$(dirname "$uv")
}
