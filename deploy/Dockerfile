# From the repository's root: docker build -f deploy/Dockerfile -t parlour .
FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
# The web app is built during `cargo build`.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --create-home --home-dir /data parlour
COPY --from=build /source/target/release/parlour /usr/local/bin/
USER parlour
ENV PARLOUR_LISTEN=0.0.0.0:8080 PARLOUR_DATABASE=sqlite:///data/parlour.db
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s CMD ["sh", "-c", "curl -fsS http://127.0.0.1:${PARLOUR_LISTEN##*:}/readyz"]
ENTRYPOINT ["parlour"]
