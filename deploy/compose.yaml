# The scaled mode behind a TLS proxy. Settings go in `.env`, beside this file.
# See docs/hosting/running.md.
name: spinneret

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # Unlike the default, it rotates.

x-site: &site
  <<: *service
  # Each service gets an image of its own name, and all of them share the same layers.
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  tmpfs: [/tmp]
  volumes: ["data:/data"]
  networks: [back]
  env_file: .env
  environment:
    DATABASE_URL: postgres://spinneret@postgres/spinneret
    # Apart from the address, so that it needs no percent-encoding.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it in deploy/.env}
    REDIS_URL: redis://redis:6379/0
    SPINNERET_URL: &url ${SPINNERET_URL:?set it in deploy/.env, such as https://cards.example.org}
    SPINNERET_PROXIES: &proxy 172.29.83.2
    SPINNERET_LOG_FORMAT: ${SPINNERET_LOG_FORMAT:-json}
  depends_on:
    prepare: { condition: service_completed_successfully }

x-no-http: &no-http
  <<: *site
  healthcheck: { disable: true }

services:
  prepare:
    <<: *no-http
    command: prepare
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  web:
    <<: *site
    command: serve --host 0.0.0.0 --port 8000 --share-port --metrics 0.0.0.0:9100
    networks: [front, back]

  worker:
    <<: *no-http
    command: worker
    networks: [back, mail]

  solver:
    <<: *no-http
    command: worker --solver

  beat:
    <<: *no-http
    command: beat

  postgres:
    <<: *service
    image: postgres:17-alpine
    # By default an error's log would quote the statement and the row, which may name a player.
    command: postgres -c log_min_error_statement=panic -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: spinneret
      POSTGRES_PASSWORD: *password
    shm_size: 256mb
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      # Over TCP, on which the image's first, temporary server does not listen.
      test: pg_isready --host 127.0.0.1 --username spinneret
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7-alpine
    # Nothing in it needs to last, and the rate limits' addresses must not reach a disk.
    command: [redis-server, --save, ""]
    networks: [back]
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 5s

  proxy:
    <<: *service
    image: caddy:2-alpine
    command: sh /etc/caddy/proxy.sh
    environment:
      SPINNERET_URL: *url
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - ./proxy.sh:/etc/caddy/proxy.sh:ro
      - certificates:/data
    networks:
      front: { ipv4_address: *proxy }

networks:
  front:
    # Or else Docker relays IPv6 callers from its own address, and they share one rate limit.
    enable_ipv6: true
    ipam:
      config:
        # Other containers draw from the upper half, so none can be given the proxy's address.
        - { subnet: 172.29.83.0/24, ip_range: 172.29.83.128/25, gateway: 172.29.83.1 }
        - { subnet: "fd5c:29a1:83e7::/64" }
  back:
    internal: true
  # The worker's way out to the mail server.
  mail:

volumes:
  certificates:
  data:
  postgres:
