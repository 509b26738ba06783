# PostgreSQL, three nodes and HAProxy on one machine. See docs/cluster.md.
name: chalkade

x-node: &node
  image: chalkade
  pull_policy: never
  command: [serve, --config, /etc/chalkade/node.toml]
  environment:
    PGPASSWORD: ${POSTGRES_PASSWORD:?put it in deploy/.env}
  volumes:
    - ./node.toml:/etc/chalkade/node.toml:ro
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  networks: [inside]
  depends_on:
    postgres: {condition: service_healthy}
  restart: unless-stopped
  stop_grace_period: 30s

services:
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: chalkade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in deploy/.env}
    volumes:
      - data:/var/lib/postgresql/data
    networks: [inside]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=chalkade]
      interval: 2s
      retries: 30
    restart: unless-stopped

  node1: *node
  node2: *node
  node3: *node
  node4:
    <<: *node
    profiles: [spare]

  proxy:
    image: haproxy:2.6
    environment:
      CHALKADE_BIND: ":8443"
      CHALKADE_CERTIFICATE: /etc/chalkade/proxy.pem
      CHALKADE_DNS: "1"
      CHALKADE_NODE1: node1:8080
      CHALKADE_NODE2: node2:8080
      CHALKADE_NODE3: node3:8080
      CHALKADE_NODE4: node4:8080
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
      - ./proxy.pem:/etc/chalkade/proxy.pem:ro
    ulimits:
      nofile: 65536
    ports: ["443:8443"]
    networks: [inside, outside]
    restart: unless-stopped

networks:
  inside: {internal: true}
  outside: {}

volumes:
  data: {}
