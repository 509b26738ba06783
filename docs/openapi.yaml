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
    | 409 | `room_damaged` |
    | 413, 431 | `too_large` |
    | 500 | `internal_error` |
    | 503 | `storage_failed`, `server_busy`, `server_overloaded`, `stopping`, `out_of_memory`; for a socket, `server_full`; in a cluster, `room_moving` and `room_elsewhere` |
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
  /readyz:
    get:
      summary: Whether a cluster's node should be sent requests
      security: []
      responses:
        "200": {description: The text "ok". A server on SQLite always gives it.}
        "404": {description: "`stopping`: it is handing its rooms over."}
        "503": {description: "`storage_failed`: its lease is overdue."}
  /metrics:
    get:
      summary: Tick time and lateness, connections, traffic, commit time and load
      responses:
        "200": {description: "Prometheus's text format, version 0.0.4. docs/server.md lists the metrics."}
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
                  teacher:
                    type: object
                    nullable: true
                    properties: {name: {type: string}, administrator: {type: boolean}}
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

  /api/v1/activities:
    get:
      summary: The games, and then `quiz`, which is questions with no game
      responses:
        "200":
          description: Any of them can be a step of a room.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Game"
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
  /api/v1/banks/{id}/topics:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: A bank's topics, to which a step can be narrowed
      responses:
        "200":
          description: One for each grade, subject and skill.
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  properties:
                    id: {type: string}
                    grade: {type: integer, description: 0 in a bank that has no grades.}
                    category: {type: string}
                    skill: {type: string}
                    category_label: {$ref: "#/components/schemas/Label"}
                    skill_label: {$ref: "#/components/schemas/Label"}
                    questions: {type: integer}
                    generated: {type: boolean}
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
          description: Newest first, without rehearsals that have ended.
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
                        set_aside:
                          type: string
                          nullable: true
                          description: Why the server couldn't restore it. Its results can be read.
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Open a room
      description: >-
        Errors: 404 `no_such_bank`, `no_such_class`, `no_such_lesson`; 422 `unknown_game`,
        `bad_setting`, `bad_topic`, `bad_deadline`, and `no_questions` for an empty bank; and those
        of `level-check`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Step"
                - type: object
                  properties:
                    class: {type: string, description: "Without one, any name can join."}
                    lesson: {type: string}
                    lesson_step: {type: integer, description: From 0.}
                    options: {$ref: "#/components/schemas/RoomOptions"}
                    deadline:
                      type: string
                      format: date-time
                      description: Makes it homework, which needs `class` and starts at once.
                    pretend_pupils:
                      type: integer
                      minimum: 1
                      maximum: 30
                      description: Makes it a rehearsal, which can't have `class`.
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
    patch:
      summary: Mute or lock a room, have newcomers approved, or move homework's deadline
      description: "Errors: 409 `wrong_state` once it has ended; 422 `bad_setting`, `bad_deadline`."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/RoomOptions"
                - {type: object, properties: {deadline: {type: string, format: date-time}}}
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Erase an ended room with its results
      description: >-
        Errors: 404 `no_such_room`; 409 `wrong_state`, until it has ended.
      responses:
        "204":
          description: Gone, from the database file too.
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
      summary: Freeze play, and every clock
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/resume:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Resume play, or stop waiting for players after a restart
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/end:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: End the room for good, freeing its code and keeping its results
      description: A room that has been set aside can be ended too, and answers as in the list of rooms.
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/steps:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Switch the room to another game, with nobody joining again
      description: >-
        It starts at once, also from a freeze; in the lobby it replaces the game that waits. Without
        `bank` and `topics`, it keeps its questions. Errors: those of opening a room; 409
        `wrong_state`; 413 `too_many_steps`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Step"
                - {type: object, properties: {lesson_step: {type: integer}}}
            example: {game: quiz, settings: {pace: retry}}
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/quiz:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Ask the next question of a class that goes together, or reveal this one
      description: >-
        `number` is the room's `quiz.number` as the caller saw it, so a repeat changes nothing.
        Errors: 409 `wrong_state`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [cue, number]
              properties:
                cue: {type: string, enum: [next, reveal]}
                number: {type: integer}
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/new-code:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Give the room a new code
      description: The old one then lets in only those who have a seat.
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/approvals:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Let in or refuse one of the room's `waiting`
      description: "Errors: 404 `no_such_knock`."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [id, allow]
              properties:
                id: {type: integer}
                allow: {type: boolean}
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/pupils/{pupil}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - {name: pupil, in: path, required: true, schema: {type: string}}
    patch:
      summary: Rename a pupil of an open room, or say who really tapped a roster's name
      description: >-
        Give one of the two fields. With `really`, the seat and its answers become that pupil's, and
        if they have a seat too, the two are swapped. Errors: 404 `no_such_pupil`; 409 `name_taken`,
        `wrong_state`; 422 `bad_name`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {type: string}
                really: {type: string, description: A pupil's id.}
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Send a pupil's device away, and keep their answers
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/voided/{question}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - {name: question, in: path, required: true, schema: {type: string}}
    put:
      summary: Make a question count for nothing in this room
      description: "It works in an ended room too. Errors: 404 `no_such_question`."
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Let it count again
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/showing:
    parameters: [$ref: "#/components/parameters/Id"]
    put:
      summary: Choose what the projector shows
      description: "`missed` and `lines` freeze a running room, and end when it goes on."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Showing"
      responses:
        "200": {$ref: "#/components/responses/Room"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/links:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Make homework's personal links
      description: >-
        Only digests are kept, so each call makes new ones. Errors: 404 `no_such_pupil`; 409
        `wrong_state`; 413 `too_many_links`.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                pupil: {type: string, description: "Without it, the whole class."}
                replace: {type: boolean, description: Stops their earlier links from working.}
      responses:
        "201":
          description: By name.
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  properties:
                    pupil_id: {type: string}
                    name: {type: string}
                    path: {type: string, example: "/join/482913?pass=KEY"}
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
      description: Retries and void questions are left out.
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

  /api/v1/rooms/{id}/report:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A room's report
      parameters:
        - $ref: "#/components/parameters/ReportStep"
      responses:
        "200":
          description: reports.md says how each figure is counted.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Report"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/report.csv:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A room's pupils by skill, for a spreadsheet
      parameters:
        - $ref: "#/components/parameters/ReportStep"
        - $ref: "#/components/parameters/ReportLanguage"
        - $ref: "#/components/parameters/ReportSeparator"
      responses:
        "200":
          description: UTF-8 with a byte order mark. No cell can run as a formula.
          content:
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/report.xlsx:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A room's report as a workbook
      parameters:
        - $ref: "#/components/parameters/ReportStep"
        - $ref: "#/components/parameters/ReportLanguage"
      responses:
        "200":
          description: reports.md lists its sheets. No cell is a formula.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/report/pupils/{pupil}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - {name: pupil, in: path, required: true, schema: {type: string}}
    get:
      summary: One pupil's tries in a room's report
      parameters:
        - $ref: "#/components/parameters/ReportStep"
      responses:
        "200":
          description: The newest room first, and within a room the oldest try.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ReportAnswers"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/classes/{id}/report:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A class's report
      parameters:
        - $ref: "#/components/parameters/ReportFrom"
        - $ref: "#/components/parameters/ReportTo"
      responses:
        "200":
          description: reports.md says how each figure is counted.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Report"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/classes/{id}/report.csv:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A class's pupils by skill, for a spreadsheet
      parameters:
        - $ref: "#/components/parameters/ReportFrom"
        - $ref: "#/components/parameters/ReportTo"
        - $ref: "#/components/parameters/ReportLanguage"
        - $ref: "#/components/parameters/ReportSeparator"
      responses:
        "200":
          description: UTF-8 with a byte order mark. No cell can run as a formula.
          content:
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/classes/{id}/report.xlsx:
    parameters:
      - $ref: "#/components/parameters/Id"
    get:
      summary: A class's report as a workbook
      parameters:
        - $ref: "#/components/parameters/ReportFrom"
        - $ref: "#/components/parameters/ReportTo"
        - $ref: "#/components/parameters/ReportLanguage"
      responses:
        "200":
          description: reports.md lists its sheets. No cell is a formula.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/classes/{id}/report/pupils/{pupil}:
    parameters:
      - $ref: "#/components/parameters/Id"
      - {name: pupil, in: path, required: true, schema: {type: string}}
    get:
      summary: One pupil's tries in a class's report
      parameters:
        - $ref: "#/components/parameters/ReportFrom"
        - $ref: "#/components/parameters/ReportTo"
      responses:
        "200":
          description: The newest room first, and within a room the oldest try.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ReportAnswers"}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/rooms/{id}/pupils/{pupil}/replays:
    parameters:
      - $ref: "#/components/parameters/Id"
      - {name: pupil, in: path, required: true, schema: {type: string}}
    get:
      summary: The steps that a pupil has played in a room
      description: "Errors: 404 `no_such_room`, or `no_such_pupil` for one who never joined."
      responses:
        "200":
          description: In order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/PlayedStep"}}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/rooms/{id}/pupils/{pupil}/replay:
    parameters:
      - $ref: "#/components/parameters/Id"
      - {name: pupil, in: path, required: true, schema: {type: string}}
    get:
      summary: A replay of one step, as that pupil saw it
      description: >-
        In a running room it ends about a second ago. Errors: 400 `bad_request`; 404
        `no_such_room`, `no_such_pupil` or `no_such_step`; 409 `other_rules`, for a game of other
        rules or tuning of which no copy was kept; 413 `file_too_large`, for over 100 MB or over
        four hours of movement. The header `Chalkade-Replay: partial` says that some play is
        missing. A match that lived through a change of rules has `rules_version` 0: it can be
        watched, but not run again.
      parameters:
        - {name: step, in: query, required: true, schema: {type: integer, minimum: 0}}
      responses:
        "200":
          description: >-
            A file for `chalkade --replay` and `chalkade-server replay`. It holds the questions with
            their answers, and no names.
          content:
            application/octet-stream:
              schema: {type: string, format: binary}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/rooms/{id}/projector:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: What the teacher can step through on the projector
      description: Void questions, and one whose verdict is still sealed, are left out.
      responses:
        "200":
          description: The ids are for the `item` of `/showing`.
          content:
            application/json:
              schema:
                type: object
                properties:
                  missed:
                    type: array
                    description: The three most missed.
                    items:
                      type: object
                      properties:
                        id: {type: string}
                        text: {type: string}
                  lines:
                    type: array
                    items:
                      type: object
                      properties:
                        id: {type: string}
                        skill: {$ref: "#/components/schemas/Label"}
                        pupils: {type: integer}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Make a projector's token
      description: >-
        It opens `/projector/view` for this room and no other route, and lasts 24 hours. A room
        keeps its newest 20.
      responses:
        "201":
          description: The token is stored hashed, so it is given only this once.
          content:
            application/json:
              schema:
                type: object
                properties:
                  token: {type: string}
                  path: {type: string, example: "/projector#TOKEN"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Revoke all of the room's projector tokens
      responses:
        "204": {description: Revoked.}
        default: {$ref: "#/components/responses/Error"}
  /projector:
    get:
      summary: The projector's page, which takes its token from the fragment
      security: []
      responses:
        "200": {description: HTML.}
  /projector/{file}:
    parameters:
      - {name: file, in: path, required: true, schema: {type: string}}
    get:
      summary: A file of the projector's page
      security: []
      responses:
        "200": {description: The file.}
        default: {$ref: "#/components/responses/Error"}
  /projector/view:
    get:
      summary: What the class may see of its room now
      description: From any device. A wrong, expired or revoked token gives `bad_projector_token`.
      security: [projector: []]
      responses:
        "200":
          description: It has an ETag.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ProjectorView"}
        "304": {description: Nothing has changed since the ETag in If-None-Match.}
        default: {$ref: "#/components/responses/Error"}

  /api/v1/classes:
    get:
      summary: The teacher's classes, oldest first
      responses:
        "200":
          description: Without their pupils.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/ListedClass"}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Make a class
      description: >-
        Errors: 409 `name_taken`; 413 `too_many_pupils`; 422 `bad_title`, `bad_name`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/ClassSettings"
                - required: [name]
                  properties:
                    pupils: {type: array, items: {type: string, maxLength: 24}}
      responses:
        "201":
          description: The class.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Class"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/classes/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: A class with its pupils
      description: >-
        Errors: 404 `no_such_class`.
      responses:
        "200":
          description: The class.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Class"}
        default: {$ref: "#/components/responses/Error"}
    patch:
      summary: Change some of a class's settings
      description: >-
        Errors: 404 `no_such_class`; 422 `bad_title`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ClassSettings"}
      responses:
        "200":
          description: The class.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Class"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Erase a class with its pupils and rooms
      description: >-
        Errors: 404 `no_such_class`; 409 `wrong_state`, until its rooms have ended.
      responses:
        "204":
          description: Gone, from the database file too.
        default: {$ref: "#/components/responses/Error"}
  /api/v1/classes/{id}/pupils:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: Add pupils, all or none
      description: >-
        Errors: 404 `no_such_class`; 409 `name_taken`; 413 `too_many_pupils`; 422 `bad_name`,
        `bad_roster`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pupils]
              properties:
                pupils: {type: array, items: {type: string, maxLength: 24}}
      responses:
        "201":
          description: The class.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Class"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/roster-preview:
    post:
      summary: Read a class list, and store nothing
      description: >-
        Errors: 404 `no_such_class`; 413 `too_many_pupils`, `file_too_large`; 422 `bad_roster`,
        `unsupported_format`, `unreadable_file`.
      parameters:
        - {name: class, in: query, description: Its names are taken., schema: {type: string}}
        - {name: surname_first, in: query, schema: {type: boolean, default: false}}
        - {name: no_heading, in: query, schema: {type: boolean, default: false}}
      requestBody:
        required: true
        description: Text, CSV or XLSX, at most 2 MB.
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "200":
          description: A short name for each pupil.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RosterPreview"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/pupils/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    patch:
      summary: Change a class's pupil. A new name also goes on their earlier results
      description: >-
        Errors: 404 `no_such_pupil`; 409 `name_taken`; 422 `bad_name`, `bad_picture`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ClassPupil"}
      responses:
        "200":
          description: The pupil.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ClassPupil"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Erase a pupil of a class or of an open room
      description: >-
        Errors: 404 `no_such_pupil`.
      responses:
        "204":
          description: Gone, from the database file too.
        default: {$ref: "#/components/responses/Error"}
  /api/v1/pupils/{id}/export:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: Everything that is stored about a pupil
      description: >-
        Errors: 404 `no_such_pupil`.
      responses:
        "200":
          description: A download. privacy.md describes its tables.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PupilExport"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/lessons:
    get:
      summary: The teacher's lessons, newest first
      responses:
        "200":
          description: The lessons.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Lesson"}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Save a lesson, or a copy of one
      description: >-
        Give `steps` or `copy_of`. Errors: 404 `no_such_class`, `no_such_lesson`; 413
        `too_many_steps`; 422 `bad_title`, `bad_lesson`; and a step's own, as for opening a room,
        with its number in the message.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                title: {type: string, maxLength: 80}
                class: {type: string, nullable: true}
                steps: {type: array, items: {$ref: "#/components/schemas/Step"}}
                copy_of: {type: string, description: A lesson's id.}
      responses:
        "201":
          description: The lesson.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Lesson"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/lessons/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    get:
      summary: A lesson
      description: >-
        Errors: 404 `no_such_lesson`.
      responses:
        "200":
          description: The lesson.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Lesson"}
        default: {$ref: "#/components/responses/Error"}
    put:
      summary: Replace a lesson
      description: >-
        Errors: as for saving one.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title, steps]
              properties:
                title: {type: string, maxLength: 80}
                class: {type: string, nullable: true}
                steps: {type: array, items: {$ref: "#/components/schemas/Step"}}
      responses:
        "200":
          description: The lesson.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Lesson"}
        default: {$ref: "#/components/responses/Error"}
    delete:
      summary: Delete a lesson. Its rooms stay
      description: >-
        Errors: 404 `no_such_lesson`.
      responses:
        "204":
          description: Deleted.
        default: {$ref: "#/components/responses/Error"}
  /api/v1/teachers:
    get:
      summary: The teachers, oldest first
      description: >-
        For administrators; others get 403 `administrator_needed`.
      responses:
        "200":
          description: The teachers.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/ListedTeacher"}}
        default: {$ref: "#/components/responses/Error"}
    post:
      summary: Add a teacher
      description: >-
        For administrators; others get 403 `administrator_needed`. Errors: 409 `name_taken`; 422
        `bad_name`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string, maxLength: 24}
      responses:
        "201":
          description: The teacher and their link.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Invitation"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/teachers/{id}:
    parameters: [$ref: "#/components/parameters/Id"]
    patch:
      summary: Make or unmake an administrator
      description: >-
        For administrators; others get 403 `administrator_needed`. Errors: 404 `no_such_teacher`;
        409 `last_administrator`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [administrator]
              properties:
                administrator: {type: boolean}
      responses:
        "200":
          description: The teacher.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ListedTeacher"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/teachers/{id}/link:
    parameters: [$ref: "#/components/parameters/Id"]
    post:
      summary: A link that sets a teacher's password. It ends their earlier links
      description: >-
        For administrators; others get 403 `administrator_needed`. Errors: 404 `no_such_teacher`.
      responses:
        "201":
          description: The teacher and their link.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Invitation"}
        default: {$ref: "#/components/responses/Error"}
  /api/v1/school:
    get:
      summary: The school's settings
      responses:
        "200":
          description: The settings.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/School"}
        default: {$ref: "#/components/responses/Error"}
    patch:
      summary: Set the retention period
      description: >-
        For administrators; others get 403 `administrator_needed`. Errors: 422 `bad_retention`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/School"}
      responses:
        "200":
          description: The settings.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/School"}
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: From `chalkade-server token create`.}
    signIn: {type: apiKey, in: cookie, name: chalkade_sign_in}
    projector: {type: http, scheme: bearer, description: "From `POST /api/v1/rooms/{id}/projector`."}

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
    ReportStep:
      name: step
      in: query
      description: Counts this step alone. `parts` and `games` still cover every step.
      schema: {type: integer, minimum: 0}
    ReportFrom:
      name: from
      in: query
      description: Only rooms opened at or after this ISO 8601 time, or the start of this day in UTC.
      schema: {type: string, example: "2026-09-01"}
    ReportTo:
      name: to
      in: query
      description: Only rooms opened before this.
      schema: {type: string, example: "2027-01-01T00:00:00Z"}
    ReportLanguage: {name: language, in: query, schema: {type: string, enum: [en, et], default: en}}
    ReportSeparator:
      name: separator
      in: query
      schema: {type: string, enum: [comma, semicolon], default: comma}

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
              teacher:
                type: object
                properties: {name: {type: string}, administrator: {type: boolean}}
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
                    description: The disk's error while it is failing. Play waits meanwhile.
                  hold:
                    type: string
                    nullable: true
                    enum: [storage, players, countdown, null]
                    description: >-
                      Why a running room stands still by itself: its disk fails, it waits for its
                      players after a restart, or play is about to go on.
                  pupils: {type: array, items: {$ref: "#/components/schemas/Pupil"}}
                  level_file: {type: string, nullable: true}
                  topics: {type: array, items: {type: string}}
                  step: {type: integer, description: "Counts the room's games, from 0."}
                  lesson_step: {type: integer, nullable: true}
                  options: {$ref: "#/components/schemas/RoomOptions"}
                  showing: {$ref: "#/components/schemas/Showing"}
                  quiz: {$ref: "#/components/schemas/Quiz"}
                  voided: {type: array, items: {type: string}}
                  absent:
                    type: array
                    description: Those of its class who haven't come.
                    items: {type: object, properties: {id: {type: string}, name: {type: string}}}
                  waiting:
                    type: array
                    items:
                      type: object
                      properties:
                        id: {type: integer}
                        name: {type: string}
                        reason:
                          type: string
                          enum: [newcomer, other_device, wrong_pictures, removed]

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
        class_view: {type: string, enum: [progress, squads, race]}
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
        kind: {type: string, enum: [lesson, homework, rehearsal]}
        class: {type: object, nullable: true, properties: {id: {type: string}, name: {type: string}}}
        lesson: {type: string, nullable: true}
        deadline: {type: string, format: date-time, nullable: true}
    Step:
      type: object
      required: [game]
      properties:
        game: {type: string}
        bank: {type: string, default: pack-en}
        settings: {$ref: "#/components/schemas/Settings"}
        level_file:
          type: string
          description: A level file's text. It is played in place of the `level` setting.
        topics:
          type: array
          items: {type: string}
          description: Asks only these, as a bank with no grades.
    RoomOptions:
      type: object
      properties:
        muted: {type: boolean, description: "In a class's lesson, on unless the class has `sound`."}
        locked: {type: boolean}
        approval: {type: boolean, description: Each newcomer waits for the teacher.}
        naming: {type: string, enum: [typed, generated, roster]}
    Showing:
      type: object
      required: [view]
      properties:
        view: {type: string, enum: [play, invitation, missed, lines]}
        item: {type: string, nullable: true, description: A question's id; null for the first.}
        revealed: {type: boolean}
    Quiz:
      type: object
      nullable: true
      description: Set while the class does questions together.
      properties:
        phase: {type: string, enum: [waiting, asking, revealed, finished]}
        number: {type: integer, description: From 1; 0 while waiting.}
        questions: {type: integer}
        seconds: {type: integer, description: 0 with no timer.}
        seconds_left: {type: integer}
        answered: {type: integer}
        own_numbers: {type: boolean, description: "`question` is then only an example."}
        question:
          type: object
          nullable: true
          properties:
            id: {type: string}
            text: {type: string}
            picture: {type: string}
            expected: {type: string}
    Pupil:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        connected: {type: boolean}
        status: {type: string, enum: [removed, done, offline, guessing, stuck, playing]}
        supports:
          type: object
          properties:
            read_aloud: {type: boolean}
            no_clock: {type: boolean}
            large_text: {type: boolean}
        misses: {type: integer, description: How many questions a retry would send them.}
        answered:
          type: boolean
          description: They have handed in the question that the class is doing together.
        questions_tried: {type: integer, description: Without retries and void questions.}
        first_tries_right: {type: integer}
        wrong_tries_now: {type: integer, description: At the question that is open now.}
        runs_finished: {type: integer, description: In the present step.}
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
        step: {type: integer, description: From 0.}
        game: {type: string}
        retry: {type: boolean}
        voided: {type: boolean}
        question_id: {type: string}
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
    ReportCount:
      type: object
      properties:
        asked: {type: integer}
        right: {type: integer}
    ReportPairs:
      type: array
      items: {type: array, description: "[asked, right]", items: {type: integer}}
    Report:
      type: object
      properties:
        room:
          type: object
          nullable: true
          description: Null in a class's report.
          properties:
            id: {type: string}
            code: {type: string}
            kind: {type: string, enum: [lesson, homework, rehearsal]}
            state: {type: string, enum: [lobby, running, paused, ended]}
            created_at: {type: string, format: date-time}
            deadline: {type: string, nullable: true, format: date-time}
        class:
          type: object
          nullable: true
          properties:
            id: {type: string}
            name: {type: string}
        step: {type: integer, nullable: true}
        first_tries: {$ref: "#/components/schemas/ReportCount"}
        retries: {$ref: "#/components/schemas/ReportCount"}
        parts:
          type: array
          description: The room's steps or the class's rooms, oldest first.
          items:
            type: object
            properties:
              room: {type: string}
              kind: {type: string}
              step: {type: integer, nullable: true}
              games: {type: array, items: {type: string}}
              bank: {type: string}
              bank_title: {type: string}
              at: {type: string, format: date-time}
              first_tries: {$ref: "#/components/schemas/ReportCount"}
              retries: {$ref: "#/components/schemas/ReportCount"}
        skills:
          type: array
          description: The smallest share right first.
          items:
            type: object
            properties:
              category: {type: string}
              skill: {type: string}
              first_tries: {$ref: "#/components/schemas/ReportCount"}
              parts:
                type: array
                items:
                  type: array
                  description: "[place in parts, asked, right], where it was asked."
                  items: {type: integer}
        pupils:
          type: array
          description: Each one's `skills` and `parts` follow the report's.
          items:
            type: object
            properties:
              id: {type: string}
              name: {type: string}
              rooms_joined: {type: integer}
              rooms_finished: {type: integer}
              first_tries: {$ref: "#/components/schemas/ReportCount"}
              retries: {$ref: "#/components/schemas/ReportCount"}
              skills: {$ref: "#/components/schemas/ReportPairs"}
              parts: {$ref: "#/components/schemas/ReportPairs"}
        misconceptions:
          type: array
          description: Those that most pupils showed first.
          items:
            type: object
            properties:
              id: {type: string}
              first_tries: {type: integer}
              pupils:
                type: array
                items:
                  type: object
                  properties:
                    id: {type: string}
                    first_tries: {type: integer}
        questions:
          type: array
          description: The most missed first. A room's has its void ones last; a class's has 40.
          items: {$ref: "#/components/schemas/ReportQuestion"}
        question_count: {type: integer}
        games:
          type: array
          items:
            type: object
            properties:
              game: {type: string}
              step: {type: integer, nullable: true}
              pupils:
                type: array
                items:
                  type: object
                  properties:
                    id: {type: string}
                    runs: {type: integer}
                    won: {type: integer}
                    cut_short: {type: integer}
                    best:
                      type: object
                      description: As a pupil's `latest_run`. In a class's report it has no stats.
        terms:
          type: object
          description: English and Estonian words for the ids of skills and misconceptions.
          additionalProperties:
            type: object
            properties:
              en: {type: string}
              et: {type: string}
    ReportQuestion:
      type: object
      description: A generated question is shown by one of its askings.
      properties:
        id: {type: string}
        kind: {type: string, enum: [single, multiple, true_false, text, number, task]}
        generated: {type: boolean}
        voided: {type: boolean}
        category: {type: string}
        skill: {type: string}
        text: {type: string}
        picture: {type: string}
        options:
          type: array
          items:
            type: object
            properties:
              text: {type: string}
              picture: {type: string}
              correct: {type: boolean}
        expected: {type: string}
        explanation: {type: string}
        first_tries: {$ref: "#/components/schemas/ReportCount"}
        answers:
          type: array
          items:
            type: object
            properties:
              answer: {type: string, description: Empty for a generated question.}
              picture: {type: string}
              correct: {type: boolean}
              misconceptions: {type: array, items: {type: string}}
              count: {type: integer}
    ReportAnswers:
      type: object
      properties:
        complete: {type: boolean, description: False when older rooms were left out.}
        answers:
          type: array
          items:
            type: object
            properties:
              room: {type: string}
              step: {type: integer}
              game: {type: string}
              question_id: {type: string}
              question: {type: string}
              answer: {type: string}
              expected: {type: string}
              correct: {type: boolean}
              try: {type: integer}
              counted: {type: boolean, description: It is one of the report's first tries.}
              retry: {type: boolean}
              voided: {type: boolean}
              misconceptions: {type: array, items: {type: string}}
              ms: {type: integer}
              at: {type: string, format: date-time}
    PlayedStep:
      type: object
      properties:
        step: {type: integer, description: From 0.}
        game: {type: string}
        bank_title: {type: string}
        started_at: {type: string, format: date-time}
        attempts: {type: integer, description: The pupil's tries in it.}
    ProjectorView:
      type: object
      properties:
        state: {type: string, enum: [lobby, running, paused, ended]}
        step: {type: integer}
        game:
          type: object
          properties:
            id: {type: string}
            title: {$ref: "#/components/schemas/Label"}
        language: {type: string, description: "The class's, or else the bank's. It can be empty."}
        locked: {type: boolean}
        joining:
          type: object
          nullable: true
          description: Null for a locked or ended room, and for homework.
          properties:
            code: {type: string}
            addresses: {type: array, items: {type: string}}
        screen:
          type: object
          description: |
            A pupil is `{seat, name}`. A leaderboard is null, or `{leaders, level_with_last}` with up
            to five pupils who have a `count` and a `place`. The other fields go by `type`:

            | Type | Fields |
            |---|---|
            | invitation | `pupils` |
            | progress | `steps`; `pupils`, each with `furthest` |
            | retry | `done` and `steps`, summed over the class |
            | squads | `squads`: `number`, `members`, `state`, `steps_done`, `steps`, `coins`, `wins` |
            | race | `steps`; `racers`, each with `count` and `place` |
            | quiz | `phase`, `number`, `questions`, `seconds`, `seconds_left`, `answered`, `pupils`, `voided`, `question`, `leaderboard` |
            | missed | `place` (0 outside the list), `places`, `question` |
            | lines | `place`, `places`; `graph`: `skill`, `pupils`, `axes`, `given`, `answers` and, once revealed, `reveal` |
            | ended | `leaderboard` |
          properties:
            type:
              type: string
              enum: [invitation, progress, retry, squads, race, quiz, missed, lines, ended]
            question: {$ref: "#/components/schemas/ProjectedQuestion"}
    ProjectedQuestion:
      type: object
      nullable: true
      description: Counts come with the spread, and `correct` and `reveal` with the teacher's reveal.
      properties:
        kind: {type: string, enum: [single, multiple, true_false, text, number]}
        text: {type: string}
        picture: {type: string}
        language: {type: string}
        is_example: {type: boolean, description: "Pupils had other numbers, so it has no spread."}
        options:
          type: array
          description: Sorted by what they show.
          items: {$ref: "#/components/schemas/ProjectedAnswer"}
        spread:
          type: object
          properties:
            answered: {type: integer}
            typed: {type: array, items: {$ref: "#/components/schemas/ProjectedAnswer"}}
            other: {type: integer, description: Typed answers that aren't shown.}
        reveal:
          type: object
          properties:
            expected: {type: string}
            explanation: {type: string}
            answered: {type: integer}
            right: {type: integer}
            slips:
              type: array
              items:
                type: object
                properties:
                  label: {$ref: "#/components/schemas/Label"}
                  count: {type: integer}
    ProjectedAnswer:
      type: object
      properties:
        text: {type: string}
        picture: {type: string}
        count: {type: integer}
        correct: {type: boolean}
    ClassSettings:
      type: object
      properties:
        name: {type: string, maxLength: 80}
        language: {type: string, enum: [en, et, ""], description: Empty leaves it to each device.}
        pictures: {type: boolean, default: false, description: Picture passwords.}
        read_aloud: {type: boolean, default: false}
        sound: {type: boolean, default: false}
    ListedClass:
      allOf:
        - $ref: "#/components/schemas/ClassSettings"
        - type: object
          properties:
            id: {type: string}
            pupil_count: {type: integer}
            created_at: {type: string, format: date-time}
    Class:
      allOf:
        - $ref: "#/components/schemas/ListedClass"
        - type: object
          properties:
            pupils: {type: array, items: {$ref: "#/components/schemas/ClassPupil"}}
    ClassPupil:
      type: object
      properties:
        id: {type: string, readOnly: true}
        name: {type: string, maxLength: 24, description: "Unique in the class, whatever its case."}
        picture:
          type: string
          enum: [dog-face, cat-face, frog, owl, fish, butterfly, red-apple, banana, rocket,
                 soccer-ball, rainbow, sun]
        read_aloud: {type: boolean}
        no_clock: {type: boolean}
        large_text: {type: boolean}
    RosterPreview:
      type: object
      properties:
        pupils:
          type: array
          items:
            type: object
            properties:
              listed: {type: string, description: The name as the list has it.}
              name: {type: string, description: A short name that is free.}
              doubt: {type: string, nullable: true, enum: [clash, in_class, shortened, null]}
        headings: {type: array, items: {type: string}, description: The rows that were left out.}
        order_unknown: {type: boolean, description: Whether `surname_first` would matter.}
        encoding_guessed: {type: boolean}
    PupilExport:
      type: object
      description: >-
        The other fields are lists of rows: `roster`, `seats`, `progress`, `homework_links`,
        `attempts`, `outcomes`, `outcome_stats`, `places` and `kept_replays`.
      properties:
        version: {type: integer, example: 1}
        exported_at: {type: string, format: date-time}
        pupil_id: {type: string}
      additionalProperties: {type: array, items: {type: object}}
    Lesson:
      type: object
      properties:
        id: {type: string}
        title: {type: string}
        class: {type: string, nullable: true}
        steps: {type: array, minItems: 1, maxItems: 20, items: {$ref: "#/components/schemas/Step"}}
        created_at: {type: string, format: date-time}
    ListedTeacher:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        administrator: {type: boolean}
        has_password: {type: boolean}
        you: {type: boolean}
    Invitation:
      type: object
      properties:
        teacher: {$ref: "#/components/schemas/ListedTeacher"}
        path: {type: string, example: "/teacher#setup=TOKEN", description: "Works once, for a day."}
    School:
      type: object
      properties:
        retention_days: {type: integer, nullable: true, minimum: 30, maximum: 3650}
