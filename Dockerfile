FROM python:3.11-slim AS build
RUN python -m venv /opt/cuecard
COPY . /source
RUN /opt/cuecard/bin/pip install --no-cache-dir -c /source/constraints.txt '/source[voice,ocr]'

FROM python:3.11-slim
# Charts need a font that has Chinese.
RUN apt-get update && apt-get install -y --no-install-recommends fonts-dejavu-core fonts-wqy-microhei \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home cuecard && install -d -o cuecard -g cuecard -m 700 /data
COPY --from=build /opt/cuecard /opt/cuecard
ENV PATH=/opt/cuecard/bin:$PATH \
    CUECARD_DATA=/data/records \
    CUECARD_CACHE=/data/cache
USER cuecard
# `cuecard setup` writes .env to the working folder, so the volume keeps that too.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["cuecard", "health"]
ENTRYPOINT ["cuecard"]
CMD ["serve"]
