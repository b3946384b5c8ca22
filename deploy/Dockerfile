# Build from the top of the repository: docker build --file deploy/Dockerfile .

FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
RUN python -m venv /opt/spinneret
# The dependencies come first, so that a change to the site does not fetch them again.
COPY requirements.txt requirements.lock ./
RUN /opt/spinneret/bin/pip install --requirement requirements.txt --constraint requirements.lock
COPY . .
RUN /opt/spinneret/bin/pip install --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home spinneret \
    && install --directory --owner spinneret --group spinneret --mode 700 /data
COPY --from=build /opt/spinneret /opt/spinneret
ENV PATH=/opt/spinneret/bin:$PATH PYTHONUNBUFFERED=1 SPINNERET_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["spinneret"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
