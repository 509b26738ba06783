openapi: 3.0.3
info:
  title: Chalkade
  version: "1"
  description: |
    The routes of chalkade-server. The teacher's console uses the same ones.

    `/teacher`, `/preview` and `/api/` answer only where server.md says under "Trust". Another
    teacher's bank or room is a 404. Times are ISO 8601 in UTC. A request body with an unknown field
    is refused, while responses can gain fields in later releases. Every GET route but a socket also
    answers HEAD.

    Besides its own errors, a route can give:

    | Status | Codes |
    |---|---|
    | 400 | `bad_request` |
    | 401 | `sign_in_needed` |
    | 403 | `untrusted_network`, `bad_host`, `bad_origin` |
    | 404, 405 | `not_found`, `wrong_method` |
    | 413, 431 | `too_large` |
    | 500 | `room_damaged`, `internal_error` |
    | 503 | `storage_failed`, `server_busy`, `stopping`, `out_of_memory` |
  license:
    name: MIT
servers:
  - url: http://localhost:8080
security:
  - token: []
  - signIn: []

paths:
  /healthz:
    get:
      summary: Whether the server is alive
      security: []
      responses:
        "200": {description: The text "ok".}
  /:
    get:
      summary: The pupil's page
      security: []
      responses:
        "200": {description: HTML and its ETag. It is the same for everybody.}
        "304": {description: It hasn't changed.}
        "503": {description: HTML that says that the browser client wasn't built.}
  /join/{code}:
    parameters:
      - $ref: "#/components/parameters/Code"
      - {name: name, in: query, description: Joins at once under this name., schema: {type: string}}
    get:
      summary: The same page, which reads the room's code from its address
      security: []
      responses:
        "200": {description: HTML and its ETag. It doesn't tell whether the room exists.}
        "304": {description: It hasn't changed.}
        "503": {description: HTML that says that the browser client wasn't built.}
  /client/build:
    get:
      summary: The id of the browser client that is served now
      description: "Errors: 503 `client_not_built`."
      security: []
      responses:
        "200":
          description: Never cached.
          content:
            application/json:
              schema: {type: object, properties: {build: {type: string}}}
        default: {$ref: "#/components/responses/Error"}
  /client/{build}/{path}:
    parameters:
      - {name: build, in: path, required: true, schema: {type: string}}
      - {name: path, in: path, required: true, description: It can hold slashes., schema: {type: string}}
    get:
      summary: One of the browser client's files
      description: Any build but the current one is a 404.
      security: []
      responses:
        "200": {description: "The file, immutable for a year, in Brotli or gzip by Accept-Encoding."}
        "304": {description: It hasn't changed.}
        default: {$ref: "#/components/responses/Error"}
  /pictures/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: A teacher's picture, by the ID in its `file:` item
      security: []
      responses:
        "200":
          description: Private, and immutable for a year.
          content:
            image/png:
              schema: {type: string, format: binary}
            image/jpeg:
              schema: {type: string, format: binary}
        default: {$ref: "#/components/responses/Error"}
  /socket/{code}:
    parameters: [$ref: "#/components/parameters/Code"]
    get:
      summary: A pupil's WebSocket
      description: Binary frames of FlatBuffers. A wrong code is reported inside the socket.
      security: []
      responses:
        "101": {description: The socket is open.}
        default: {$ref: "#/components/responses/Error"}
  /check:
    parameters:
      - name: why
        in: query
        description: Why the pupil's page sent the browser here.
        schema: {type: string, enum: [browser, wasm, webgl, websocket, files, crash]}
      - {name: code, in: query, description: The room to go back to., schema: {type: string}}
      - {name: lang, in: query, schema: {type: string, enum: [en, et]}}
    get:
      summary: A page that tells whether this device and network will work
      security: []
      responses:
        "200": {description: HTML and its ETag.}
        "304": {description: It hasn't changed.}
  /check/socket:
    get:
      summary: A WebSocket that sends each message back, as a binary frame
      description: >-
        It closes after 20 s, or at a message of over 64 bytes, or at the 33rd.
        Errors: 429 `too_many_checks`.
      security: []
      responses:
        "101": {description: The socket is open.}
        default: {$ref: "#/components/responses/Error"}
  /check/origin:
    post:
      summary: Whether a WebSocket with this request's Origin would be admitted
      security: []
      responses:
        "204": {description: It would.}
        default: {$ref: "#/components/responses/Error"}
  /check/{file}:
    parameters: [{name: file, in: path, required: true, schema: {type: string}}]
    get:
      summary: One of the check's files
      security: []
      responses:
        "200": {description: The file and its ETag.}
        "304": {description: It hasn't changed.}
        default: {$ref: "#/components/responses/Error"}
  /teacher:
    get:
      summary: The teacher's console
      description: A one-time link is `/teacher#setup=TOKEN`.
      security: []
      responses:
        "200": {description: HTML.}
        "403": {description: The reason as plain text.}
  /preview:
    parameters: [{name: lang, in: query, schema: {type: string, enum: [en, et]}}]
    get:
      summary: The pupil's page, asking one question, for the console to show in a frame
      description: The address is `/preview#PREVIEW`, with the `preview` that `question-check` gave.
      security: []
      responses:
        "200": {description: HTML and its ETag.}
        "304": {description: It hasn't changed.}
        "503": {description: HTML that says that the browser client wasn't built.}
        default: {$ref: "#/components/responses/Error"}
  /teacher/{file}:
    parameters: [{name: file, in: path, required: true, schema: {type: string}}]
    get:
      summary: One of the console's files
      security: []
      responses:
        "200": {description: The file and its ETag.}
        "304": {description: It hasn't changed.}
        "403": {description: The reason as plain text.}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/session:
    get:
      summary: Who is signed in
      security: [{}, token: [], signIn: []]
      responses:
        "200":
          description: "`setup_needed` is true until some teacher has a password."
          content:
            application/json:
              schema:
                type: object
                properties:
                  teacher: {type: object, nullable: true, properties: {name: {type: string}}}
                  setup_needed: {type: boolean}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Sign in
      description: "Errors: 401 `wrong_password`, also for an unknown name; 429 `too_many_sign_ins`."
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, password]
              properties:
                name: {type: string}
                password: {type: string, format: password}
      responses:
        "200": {$ref: "#/components/responses/SignedIn"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Sign out
      security: [{}, signIn: []]
      responses:
        "204": {description: The cookie's token is revoked.}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/setup:
    post:
      summary: Spend a one-time link on a new account or a new password
      description: >-
        Errors, which leave the link unspent: 403 `bad_setup_token`; 409 `name_taken`;
        422 `bad_name`, `weak_password`.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [token, name, password]
              properties:
                token: {type: string}
                name: {type: string, minLength: 1, maxLength: 24}
                password: {type: string, format: password, minLength: 8}
      responses:
        "201": {$ref: "#/components/responses/SignedIn"}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/server:
    get:
      summary: The release, and where pupils reach the server
      responses:
        "200":
          description: The likeliest address comes first. A proxy's is an https URL.
          content:
            application/json:
              schema:
                type: object
                properties:
                  version: {type: string}
                  pupil_addresses: {type: array, items: {type: string, example: "192.0.2.7:8080"}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/games:
    get:
      summary: The games, with their settings
      responses:
        "200":
          description: Every game.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Game"}}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/games/{id}/level-check:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Check a level file, storing nothing
      description: >-
        Errors: 413 `level_too_large`; 422 `unknown_game`, `no_level_files`, `level_too_new`, and
        `bad_level`, whose message names the field.
      requestBody:
        required: true
        description: The file itself, at most 12 KB.
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "200":
          description: The level is well formed, and the expert bot has won it.
          content:
            application/json:
              schema:
                type: object
                properties:
                  title: {type: string}
                  file: {type: string, description: The level in its tidy form.}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/banks:
    get:
      summary: List question banks
      responses:
        "200":
          description: The teacher's own, newest first, and then the built-in packs.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/CountedBank"}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Upload a question file
      description: >-
        Errors, which add no bank: 400 `bad_request`, for an unfit choice or an unknown sheet;
        413 `too_large`, `file_too_large`, `too_many_questions`, `picture_too_large`;
        422 `unsupported_format`, `unreadable_file`, `no_questions`.
      parameters:
        - $ref: "#/components/parameters/Filename"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Separator"
        - $ref: "#/components/parameters/CardSeparator"
        - $ref: "#/components/parameters/SwapSides"
        - $ref: "#/components/parameters/Sheet"
        - $ref: "#/components/parameters/HeaderRow"
        - $ref: "#/components/parameters/Columns"
        - $ref: "#/components/parameters/Keys"
        - name: title
          in: query
          description: In place of the title that the file or its name gives.
          schema: {type: string}
      requestBody: {$ref: "#/components/requestBodies/QuestionFile"}
      responses:
        "201":
          description: The import report and the new bank's id. `Location` names the bank.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/ImportReport"
                  - {type: object, properties: {id: {type: string}}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/import-preview:
    post:
      summary: Read a question file without adding a bank
      description: >-
        It keeps the file's pictures for a day, so that they can be shown. Errors:
        400 `bad_request`, for an unfit choice; 413 `too_large`. Whatever else an upload would be
        refused for is the `problem` of a 200.
      parameters:
        - $ref: "#/components/parameters/Filename"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Separator"
        - $ref: "#/components/parameters/CardSeparator"
        - $ref: "#/components/parameters/SwapSides"
        - $ref: "#/components/parameters/Sheet"
        - $ref: "#/components/parameters/HeaderRow"
        - $ref: "#/components/parameters/Columns"
        - $ref: "#/components/parameters/Keys"
      requestBody: {$ref: "#/components/requestBodies/QuestionFile"}
      responses:
        "200":
          description: How the file was read, with either the report's fields or `problem`.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/ImportReport"
                  - type: object
                    required: [layout]
                    properties:
                      layout: {$ref: "#/components/schemas/ImportLayout"}
                      problem:
                        type: object
                        properties:
                          code: {type: string}
                          message: {type: string}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/import-template:
    get:
      summary: A workbook to fill in, with an example of each kind of question
      parameters:
        - name: language
          in: query
          description: "`et` gives Estonian, and anything else English."
          schema: {type: string, default: en}
      responses:
        "200":
          description: An attachment.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/new-bank:
    post:
      summary: Make an empty bank, or a copy of one
      description: "Errors: 404 `no_such_bank`; 422 `bad_bank`, for an empty title."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                title: {type: string}
                copy_of: {type: string, description: The id of a bank or a built-in pack.}
      responses:
        "201":
          description: The new bank, which `Location` names.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CountedBank"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/banks/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: A bank with its questions
      description: "Errors: 404 `no_such_bank`."
      responses:
        "200":
          description: The bank.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Bank"
                  - type: object
                    properties:
                      questions: {type: array, items: {$ref: "#/components/schemas/Question"}}
        default: {$ref: "#/components/responses/Error"}
    patch:
      summary: Change a bank. Rooms keep the questions that they opened with
      description: >-
        Errors, which change nothing: 403 `built_in_bank`; 404 `no_such_bank`; 409 `bank_changed`,
        unless `revision` is still the bank's; 413 `too_many_questions`, `picture_too_large`;
        422 `bad_question`, `bad_bank`, `bad_grades`, `no_such_picture`.
      requestBody:
        required: true
        description: At most 20 MB. What is left out stays as it is.
        content:
          application/json:
            schema:
              type: object
              required: [revision]
              properties:
                revision: {type: string}
                title: {type: string}
                language: {type: string, enum: [en, et, ""]}
                graded:
                  type: boolean
                  description: Every question then needs a grade from 1 to 3, and each grade one.
                splices:
                  type: array
                  description: Applied in order, each to what the one before it left.
                  maxItems: 20000
                  items:
                    type: object
                    required: [at]
                    properties:
                      at: {type: integer, minimum: 0, description: "A place, from 0."}
                      remove: {type: integer, minimum: 0, default: 0}
                      insert: {type: array, items: {$ref: "#/components/schemas/QuestionSource"}}
      responses:
        "200":
          description: The bank, with its new revision.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/CountedBank"
                  - type: object
                    properties:
                      inserted:
                        type: array
                        description: For each splice, its questions as they are now held.
                        items: {type: array, items: {$ref: "#/components/schemas/QuestionSource"}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Remove a bank
      description: "Errors: 403 `built_in_bank`; 404 `no_such_bank`."
      responses:
        "204": {description: It is gone from the list. Rooms keep their copy.}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/banks/{id}/source:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: A bank with its questions in the form that a change takes
      description: "Errors: 404 `no_such_bank`."
      responses:
        "200":
          description: The bank.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Bank"
                  - type: object
                    properties:
                      questions: {type: array, items: {$ref: "#/components/schemas/QuestionSource"}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/banks/{id}/export:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: A bank as a file, as exports.md describes
      description: "Errors: 404 `no_such_bank`; 413 `file_too_large`, if it would pass 20 MB; 422 `no_questions`."
      parameters:
        - name: format
          in: query
          required: true
          schema: {type: string, enum: [gift, xlsx, archive]}
      responses:
        "200":
          description: An attachment, named after the bank.
          content:
            text/plain:
              schema: {type: string}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
            application/zip:
              schema: {type: string, format: binary}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/question-check:
    post:
      summary: Check one question, storing nothing
      description: "Errors: 422 `bad_question`, whose message gives the reason."
      parameters:
        - name: language
          in: query
          description: The bank's language, for the preview. Anything but `en` or `et` is none.
          schema: {type: string}
      requestBody:
        required: true
        description: At most 1 MB.
        content:
          application/json:
            schema: {$ref: "#/components/schemas/QuestionSource"}
      responses:
        "200":
          description: It can be played.
          content:
            application/json:
              schema:
                type: object
                properties:
                  question: {$ref: "#/components/schemas/QuestionSource"}
                  warnings: {type: array, items: {type: string}}
                  preview: {type: string, format: byte, description: For the address of `/preview`.}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/pictures:
    post:
      summary: Upload a picture, which is kept for a day unless a bank comes to show it
      description: >-
        Errors: 413 `too_large`, past 5 MB, and `picture_too_large`, past 4,096 pixels a side;
        422 `bad_picture`.
      requestBody:
        required: true
        description: A PNG, JPEG, GIF or WebP file.
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "201":
          description: "`Location` names the picture as it is served."
          content:
            application/json:
              schema:
                type: object
                properties:
                  picture:
                    type: string
                    description: "`file:ID:WIDTH:HEIGHT`, for a question's or an answer's `picture`."
        default: {$ref: "#/components/responses/Error"}

  /api/v1/rooms:
    get:
      summary: List rooms
      responses:
        "200":
          description: Newest first.
          content:
            application/json:
              schema:
                type: array
                items:
                  allOf:
                    - $ref: "#/components/schemas/RoomHeading"
                    - type: object
                      properties:
                        pupil_count: {type: integer}
                        attempt_count: {type: integer}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Open a room
      description: >-
        Errors: 404 `no_such_bank`; 422 `unknown_game`, `bad_setting`, and `no_questions` for an
        empty bank; and those of `level-check`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [game]
              properties:
                game: {type: string}
                bank: {type: string, default: pack-en}
                settings: {$ref: "#/components/schemas/Settings"}
                level_file:
                  type: string
                  description: A level file's text. It is played in place of the `level` setting.
            example: {game: doors, settings: {rules: gentle}}
      responses:
        "201": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: A room and its pupils' progress
      description: "Errors, here and on every route below: 404 `no_such_room`."
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/start:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Start play
      description: >-
        An empty room can start, and pupils can join late. This and the next three answer once the
        change is stored. Repeating one is harmless; one that makes no sense now is 409
        `wrong_state`.
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/pause:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Pause play
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/resume:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Resume play
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/end:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: End the room for good, freeing its code and keeping its results
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/attempts:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: Every try
      responses:
        "200":
          description: Oldest first.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Attempt"}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/attempts.csv:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: Every try, for a spreadsheet
      parameters:
        - name: separator
          in: query
          schema: {type: string, enum: [comma, semicolon], default: comma}
      responses:
        "200":
          description: >-
            UTF-8 with a byte order mark. The header row holds an attempt's keys. A cell that could
            run as a formula gets a leading apostrophe.
          content:
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/summary:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: First tries by question, skill and misconception, and as graphs
      responses:
        "200":
          description: >-
            Questions and skills have the most missed first. A generated question is one entry,
            shown by an asking that was missed, if any was.
          content:
            application/json:
              schema:
                type: object
                properties:
                  questions:
                    type: array
                    items:
                      allOf:
                        - $ref: "#/components/schemas/Tally"
                        - type: object
                          properties:
                            question: {type: string}
                            expected: {type: string}
                  skills: {type: array, items: {$ref: "#/components/schemas/Tally"}}
                  misconceptions: {$ref: "#/components/schemas/Misconceptions"}
                  graphs:
                    type: array
                    description: At most 24, those that most pupils answered first.
                    items: {$ref: "#/components/schemas/Graph"}
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: From `chalkade-server token create`.}
    signIn: {type: apiKey, in: cookie, name: chalkade_sign_in}

  parameters:
    Id: {name: id, in: path, required: true, schema: {type: string}}
    Code: {name: code, in: path, required: true, schema: {type: string, example: "123456"}}
    Filename:
      name: filename
      in: query
      description: Gives the bank its title, unless the file is one of Chalkade's exports.
      schema: {type: string}
    Format:
      name: format
      in: query
      description: >-
        This and the next seven are the choices that question-files.md describes. One that is left
        out or empty is found from the content.
      schema: {type: string, enum: [table, flashcards, gift, aiken]}
    Separator: {name: separator, in: query, schema: {type: string, example: '\t'}}
    CardSeparator: {name: card_separator, in: query, schema: {type: string, example: '\n\n'}}
    SwapSides: {name: swap_sides, in: query, schema: {type: boolean, default: false}}
    Sheet: {name: sheet, in: query, schema: {type: string}}
    HeaderRow: {name: header_row, in: query, schema: {type: integer, minimum: 0}}
    Columns:
      name: columns
      in: query
      explode: false
      schema: {type: array, items: {$ref: "#/components/schemas/Column"}}
    Keys: {name: keys, in: query, schema: {type: string, enum: [text, letter, position]}}

  requestBodies:
    QuestionFile:
      required: true
      description: The file itself, or pasted text, at most 20 MB.
      content:
        application/octet-stream:
          schema: {type: string, format: binary}

  responses:
    Error:
      description: A stable code, and an English sentence that names the cause.
      content:
        application/json:
          schema:
            type: object
            properties:
              error:
                type: object
                properties:
                  code: {type: string}
                  message: {type: string}
    SignedIn:
      description: Sets the sign-in cookie.
      content:
        application/json:
          schema:
            type: object
            properties:
              teacher: {type: object, properties: {name: {type: string}}}
    Room:
      description: The room as it is now.
      content:
        application/json:
          schema:
            allOf:
              - $ref: "#/components/schemas/RoomHeading"
              - type: object
                properties:
                  settings: {$ref: "#/components/schemas/Settings"}
                  level_title:
                    type: string
                    nullable: true
                    description: Set when the room was opened with a level file.
                  storage_problem:
                    type: string
                    nullable: true
                    description: The disk's error while it is failing. Answers wait meanwhile.
                  pupils: {type: array, items: {$ref: "#/components/schemas/Pupil"}}

  schemas:
    Label:
      type: object
      properties:
        en: {type: string}
        et: {type: string}
    SettingValue:
      oneOf: [type: string, type: integer]
    Settings:
      type: object
      description: By the keys that the game lists. Those left out take their defaults.
      additionalProperties: {$ref: "#/components/schemas/SettingValue"}
    Game:
      type: object
      properties:
        id: {type: string}
        title: {$ref: "#/components/schemas/Label"}
        takes_level_files: {type: boolean}
        terms:
          type: object
          description: The words for the skills and misconceptions of the game's own tasks.
          additionalProperties: {$ref: "#/components/schemas/Label"}
        levels:
          type: array
          items:
            type: object
            properties:
              id: {type: string}
              label: {$ref: "#/components/schemas/Label"}
        columns:
          type: array
          description: The figures in a run's `stats` to show beside each pupil.
          items:
            type: object
            properties:
              stat: {type: string}
              label: {$ref: "#/components/schemas/Label"}
        settings:
          type: array
          items:
            type: object
            description: It has either `choices`, or `min` and `max`.
            properties:
              key: {type: string}
              label: {$ref: "#/components/schemas/Label"}
              default: {$ref: "#/components/schemas/SettingValue"}
              applies: {type: string, enum: [always, graded_banks, own_banks]}
              choices:
                type: array
                items:
                  type: object
                  properties:
                    value: {type: string}
                    label: {$ref: "#/components/schemas/Label"}
              min: {type: integer}
              max: {type: integer}
    Bank:
      type: object
      properties:
        id: {type: string, description: The built-in packs are pack-en and pack-et.}
        title: {type: string}
        built_in: {type: boolean}
        graded: {type: boolean, description: Its questions are sorted into grades 1 to 3.}
        language: {type: string, enum: [en, et, ""]}
        revision: {type: string, description: The digest of its content.}
        created_at: {type: string, format: date-time, description: Absent for a built-in pack.}
    CountedBank:
      allOf:
        - $ref: "#/components/schemas/Bank"
        - {type: object, properties: {questions: {type: integer}}}
    Kind: {type: string, enum: [single, multiple, true_false, text, number]}
    Question:
      type: object
      required: [kind, text, options, correct]
      properties:
        kind: {$ref: "#/components/schemas/Kind"}
        text: {type: string}
        options: {type: array, items: {type: string}}
        correct: {type: array, items: {type: string}}
        tolerance: {type: array, items: {type: string}, description: One for each correct number.}
        feedback:
          type: array
          items:
            type: object
            properties:
              answer: {type: string}
              text: {type: string}
        picture: {type: string}
        option_pictures: {type: array, items: {type: string}, description: One for each option.}
        correct_options:
          type: array
          items: {type: integer}
          description: With `option_pictures`, the places of the right options, from 0.
        category: {type: string}
        skill: {type: string}
        grade: {type: integer}
        hint: {type: string}
        explanation: {type: string}
        read_aloud: {type: boolean}
        generator: {type: string}
    QuestionSource:
      type: object
      description: >-
        A question with nothing left out. Texts are plain. A field that is empty or has its default
        is absent from responses, apart from `kind` and an answer's `text` and `correct`.
      required: [text, answers]
      properties:
        kind: {allOf: [$ref: "#/components/schemas/Kind"], default: single}
        text: {type: string}
        answers:
          type: array
          maxItems: 12
          description: >-
            The options, or the answers to type. `true_false` has exactly "true" and "false", in
            that order. A wrong answer to type is kept only if it has feedback.
          items:
            type: object
            properties:
              text: {type: string}
              correct: {type: boolean, default: false}
              feedback: {type: string}
              picture: {type: string, description: "One item, in `single` and `multiple`."}
              tolerance: {type: string, description: In `number`.}
        picture: {type: string, description: "Up to three items, as question-files.md lists them."}
        category: {type: string}
        skill: {type: string}
        grade: {type: integer, minimum: 0, maximum: 12, default: 0, description: 0 is none.}
        hint: {type: string}
        explanation: {type: string}
        read_aloud: {type: boolean, default: true}
        generator: {type: string}
    Column:
      type: string
      enum: [question, correct, wrong, option, correct_picture, wrong_picture, option_picture,
             option_feedback, type, tolerance, picture, category, skill, grade, hint, explanation,
             read_aloud, generator, ignore]
    ImportLayout:
      type: object
      description: >-
        The choices that were given, and those that were found. What doesn't apply is empty, 0 or
        false.
      properties:
        format: {type: string, enum: [table, flashcards, gift, aiken, ""]}
        separator: {type: string}
        card_separator: {type: string}
        swap_sides: {type: boolean}
        sheet: {type: string, description: "The first that was read, which the columns describe."}
        header_row: {type: integer}
        columns:
          type: array
          description: In a table with no header, a guess to start from.
          items: {$ref: "#/components/schemas/Column"}
        keys: {type: string, enum: [text, letter, position, ""], description: Only if it was given.}
        sheets: {type: array, items: {type: string}, description: A workbook's visible sheets.}
        samples:
          type: array
          description: Up to four rows from the header on, with their cells cut short.
          items:
            type: object
            properties:
              row: {type: integer}
              cells: {type: array, items: {type: string}}
    ImportReport:
      type: object
      properties:
        title: {type: string}
        format: {type: string, enum: [gift, aiken, moodle_xml, csv, xlsx, flashcards, opentdb, archive]}
        questions: {type: array, items: {$ref: "#/components/schemas/Question"}}
        skipped:
          type: array
          items:
            type: object
            properties:
              where: {type: string, example: line 12}
              reason: {type: string}
        warnings: {type: array, items: {type: string}}
    RoomHeading:
      type: object
      properties:
        id: {type: string}
        code: {type: string, description: "Six digits, unique among rooms that have not ended."}
        game: {type: string}
        bank: {type: string}
        bank_title: {type: string}
        state: {type: string, enum: [lobby, running, paused, ended]}
        created_at: {type: string, format: date-time}
    Pupil:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        connected: {type: boolean}
        questions_tried: {type: integer}
        first_tries_right: {type: integer}
        wrong_tries_now: {type: integer, description: At the question that is open now.}
        runs_finished: {type: integer}
        runs_won: {type: integer}
        match:
          type: integer
          nullable: true
          description: Pupils who play together have the same. Null until the room starts.
        latest_run:
          type: object
          properties:
            run: {type: integer, description: From 1; 0 before the first run.}
            level: {type: string}
            finished: {type: boolean}
            won: {type: boolean}
            score: {type: integer}
            steps_done: {type: integer, description: "Of `steps`. Seconds, if `stats` has `clock_ms`."}
            steps: {type: integer}
            stats: {type: object, additionalProperties: {type: integer}}
    Attempt:
      type: object
      properties:
        pupil: {type: string}
        question: {type: string, description: As it was asked.}
        answer: {type: string, description: Several chosen options are joined by " | ".}
        correct: {type: boolean}
        try: {type: integer, description: From 1.}
        ms: {type: integer, description: "Since the question appeared, or since the last try."}
        expected: {type: string}
        category: {type: string}
        skill: {type: string}
        run: {type: integer}
        at: {type: string, format: date-time}
        values: {type: string, description: What a generated question was filled with.}
        misconception: {type: string, description: Several are joined by " | ".}
        pupil_id: {type: string}
        assisted: {type: boolean, description: The pupil saw where it led before committing it.}
    Misconceptions:
      type: array
      description: The commonest first. One try can show several.
      items:
        type: object
        properties:
          misconception: {type: string}
          first_tries: {type: integer}
    Figure:
      type: object
      description: A point, with `x` and `y`, or the line y = ax + b, with `a` and `b`.
      additionalProperties: {type: number}
    Graph:
      type: object
      description: Each pupil's very first try at one task, without names.
      properties:
        id: {type: string}
        question: {type: string}
        skill: {type: string}
        expected: {type: string}
        pupils: {type: integer}
        axes:
          type: object
          description: "`left`, `right`, `bottom` and `top`."
          additionalProperties: {type: integer}
        given: {type: array, items: {$ref: "#/components/schemas/Figure"}}
        solution: {$ref: "#/components/schemas/Figure"}
        misconceptions: {$ref: "#/components/schemas/Misconceptions"}
        answers:
          type: array
          items:
            type: object
            properties:
              answer: {type: string}
              correct: {type: boolean}
              pupils: {type: integer}
              figures: {type: array, items: {$ref: "#/components/schemas/Figure"}}
    Tally:
      type: object
      properties:
        category: {type: string}
        skill: {type: string}
        asked: {type: integer}
        first_tries_right: {type: integer}
