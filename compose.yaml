# DOMAIN=table.example.org docker compose up --detach
services:
  mitraille:
    build: .
    command: ["--address", "https://${DOMAIN:?Set DOMAIN to the name of this server}"]
    restart: unless-stopped
    volumes:
      - tables:/data

  # Caddy gets the certificate, renews it, and passes WebSockets on.
  caddy:
    image: caddy:2
    command: ["caddy", "reverse-proxy", "--from", "${DOMAIN}", "--to", "mitraille:7654"]
    restart: unless-stopped
    depends_on: [mitraille]
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data

volumes:
  tables:
  certificates:
