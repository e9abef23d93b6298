# yaml-language-server: $schema=../schemas/layout.json
extends: title-back-token
