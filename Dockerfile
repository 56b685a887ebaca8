# One image for the six services and the migration: `docker run conclave serve analyst`.
FROM python:3.11-slim-bookworm AS build

RUN pip install --no-cache-dir "uv==0.13.*"
ENV UV_PROJECT_ENVIRONMENT=/opt/conclave UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src

COPY pyproject.toml uv.lock ./
# The packages left out serve only the built-in model and the local servers of `conclave up`.
RUN uv sync --frozen --no-dev --no-install-project \
    --no-install-package xllamacpp --no-install-package py-rattler --no-install-package gguf \
    --no-install-package huggingface-hub --no-install-package hf-xet --no-install-package fsspec \
    --no-install-package tqdm

# The wheel's build hook fetches Node and builds the web app.
COPY LICENSE README.md hatch_build.py ./
COPY frontend frontend
COPY shared shared
COPY services services
COPY cli cli
RUN uv sync --frozen --no-dev --no-editable \
    --no-install-package xllamacpp --no-install-package py-rattler --no-install-package gguf \
    --no-install-package huggingface-hub --no-install-package hf-xet --no-install-package fsspec \
    --no-install-package tqdm


FROM python:3.11-slim-bookworm

# tini collects the OCR processes that a stopped reader leaves behind.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        fonts-dejavu-core libreoffice-writer-nogui tesseract-ocr tesseract-ocr-eng tesseract-ocr-fra tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /tmp --shell /usr/sbin/nologin conclave
COPY --from=build /opt/conclave /opt/conclave

ENV PATH=/opt/conclave/bin:$PATH PYTHONUNBUFFERED=1
# A number, so that Kubernetes can check that it is not root.
USER 10001:10001
EXPOSE 8000
ENTRYPOINT ["tini", "--", "conclave"]
CMD ["--help"]
