#include "server/net/http_connection.hpp"

#include "common/core/limits.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <limits>
#include <optional>

namespace chalkade::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using beast::error_code;

constexpr std::size_t read_block_bytes = 64 * limits::kilobyte;
constexpr std::size_t slowest_bytes_per_second = 32 * limits::kilobyte;

std::string size_text(std::size_t bytes) {
    return bytes >= limits::megabyte ? fmt::format("{} MB", bytes / limits::megabyte)
                                     : fmt::format("{} KB", bytes / limits::kilobyte);
}

std::string address_text(const tcp::endpoint& endpoint) {
    const std::string text = endpoint.address().to_string();
    return canonical_address(text).value_or(text);
}

class HttpConnection final : public Exchange, public std::enable_shared_from_this<HttpConnection> {
public:
    HttpConnection(TcpSocket socket, std::shared_ptr<HttpService> service)
        : executor_(socket.get_executor()), socket_(std::move(socket)), deadline_(executor_),
          service_(std::move(service)) {
        error_code ignored;
        socket_.set_option(tcp::no_delay(true), ignored);
    }

    void start() {
        error_code ignored;
        request_.peer_address = address_text(socket_.remote_endpoint(ignored));
        request_.own_address = address_text(socket_.local_endpoint(ignored));
        place_ = service_->places->take(request_.peer_address);
        place_->on_eviction([weak = weak_from_this()] {
            if (const auto self = weak.lock()) {
                self->evicted_ = true;
                self->close();
            }
        });
        read_header();
    }

    const HttpRequest& request() const override { return request_; }
    void keep() override { place_->keep(); }
    bool evicted() const override { return evicted_; }

    void read_body(std::size_t most_bytes, std::function<void(std::string)> received) override {
        post([this, most_bytes, received = std::move(received)]() mutable {
            most_body_bytes_ = most_bytes;
            const auto held = std::make_shared<Received>(std::move(received));
            received_ = held;
            invite_body();
        });
    }

    void respond(HttpResponse response) override {
        post([this, response = std::move(response)]() mutable { write(std::move(response)); });
    }

    void open_socket(SocketOpened opened, EventLoop* home) override {
        post([this, home, opened = std::move(opened)]() mutable {
            if (!parser_->upgrade() || !parser_->is_done() || request_.method != "GET") {
                HttpResponse refusal =
                    error_response(426, {"not_a_socket", "This address takes only a WebSocket."});
                refusal.headers["Upgrade"] = "websocket";
                write(std::move(refusal));
            } else if (service_->places->nearly_all_kept()) {
                write(error_response(
                    503,
                    {"server_full", fmt::format("The server is near its limit of {} connections.",
                                                service_->bounds.most)}));
            } else {
                accept_web_socket({std::move(socket_), std::move(place_), activity_,
                                   service_->bounds.farewell_timeout},
                                  home != nullptr ? *home : service_->loop, request_,
                                  std::move(opened));
            }
        });
    }

private:
    using Received = std::function<void(std::string)>;

    /// Continues with a member function, keeping the connection alive until then.
    struct Continuation {
        std::shared_ptr<HttpConnection> self;
        void (HttpConnection::*step)(error_code);
        std::shared_ptr<Received> received;

        void operator()(error_code failure, std::size_t /*bytes*/) const { (*self.*step)(failure); }
    };

    Continuation then(void (HttpConnection::*step)(error_code)) {
        return {shared_from_this(), step, received_.lock()};
    }

    void post(Task task) {
        asio::post(executor_, [self = shared_from_this(), task = std::move(task)] { task(); });
    }

    void read_header() {
        parser_.emplace();
        parser_->header_limit(limits::request_header_bytes);
        parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
        request_ = {.peer_address = request_.peer_address, .own_address = request_.own_address};
        limit_time(service_->bounds.header_timeout);
        http::async_read_header(socket_, buffer_, *parser_, then(&HttpConnection::on_header));
    }

    void on_header(error_code failure) {
        deadline_.cancel();
        if (failure) {
            refuse_unreadable(failure);
        } else if (!service_->handler) {
            write(error_response(503, {"stopping", "The server is stopping."}));
        } else {
            describe_request();
            activity_ = service_->activity;
            service_->handler(shared_from_this());
        }
    }

    void describe_request() {
        const auto& message = parser_->get();
        const std::string_view target = message.target();
        const std::size_t mark = target.find('?');
        request_.method = message.method_string();
        request_.path = target.substr(0, mark);
        request_.query = mark == std::string_view::npos ? "" : target.substr(mark + 1);
        for (const auto& field : message) {
            const std::string name = to_lower_ascii(field.name_string());
            std::string& value = request_.headers[name];
            if (!value.empty()) {
                value += name == "cookie" ? "; " : ", ";
            }
            value += std::string_view(field.value());
        }
    }

    void invite_body() {
        const std::uint64_t announced = parser_->content_length().value_or(0);
        if (parser_->is_done()) {
            on_body({});
        } else if (announced > most_body_bytes_) {
            on_body(http::error::body_limit);
        } else {
            // Only a chunked body, whose length isn't announced, is counted against this.
            parser_->body_limit(most_body_bytes_);
            limit_time(transfer_timeout(parser_->chunked() ? most_body_bytes_ : announced));
            constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
            const bool asked = to_lower_ascii(request_.header("expect")) == "100-continue";
            asio::async_write(socket_, asio::const_buffer(go_on.data(), asked ? go_on.size() : 0),
                              then(&HttpConnection::on_invited));
        }
    }

    void on_invited(error_code failure) {
        if (failure) {
            on_body(failure);
            return;
        }
        buffer_.reserve(std::min(most_body_bytes_, read_block_bytes));
        http::async_read(socket_, buffer_, *parser_, then(&HttpConnection::on_body));
    }

    void on_body(error_code failure) {
        deadline_.cancel();
        const std::shared_ptr<Received> received = std::exchange(received_, {}).lock();
        if (failure) {
            refuse_unreadable(failure);
        } else {
            (*received)(std::move(parser_->get().body()));
        }
    }

    void refuse_unreadable(error_code failure) {
        if (failure == http::error::body_limit) {
            write(error_response(413,
                                 {"too_large", fmt::format("This is larger than the limit of {}.",
                                                           size_text(most_body_bytes_))}));
        } else if (failure == http::error::header_limit) {
            write(error_response(
                431, {"too_large", fmt::format("The headers are larger than the limit of {}.",
                                               size_text(limits::request_header_bytes))}));
        } else if (failure != http::error::end_of_stream &&
                   failure.category() == make_error_code(http::error::bad_method).category()) {
            write(error_response(400, {"bad_request", "This isn't a whole HTTP/1.1 request."}));
        }
    }

    void write(HttpResponse response) {
        response_ = {static_cast<http::status>(response.status), 11};
        response.headers.emplace("X-Content-Type-Options", "nosniff");
        response.headers.emplace("Cache-Control", "no-store");
        response.headers.emplace("Content-Security-Policy",
                                 "default-src 'none'; frame-ancestors 'none'");
        for (auto& [name, value] : response.headers) {
            std::erase_if(value, [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; });
            response_.set(name, value);
        }
        response_body_ = std::move(response.body);
        const std::string_view body = response_body_ ? *response_body_ : std::string_view();
        if (response.status != 204 && response.status != 304) {
            response_.content_length(body.size());
        }
        if (request_.method != "HEAD") {
            response_.body() = {body.data(), body.size()};
        }
        response_.keep_alive(parser_->is_done() && parser_->keep_alive() && service_->handler);
        limit_time(transfer_timeout(response_.body().size()));
        http::async_write(socket_, response_, then(&HttpConnection::on_written));
    }

    void on_written(error_code failure) {
        activity_.reset();
        place_->offer();
        response_body_.reset();
        const bool keep_alive = std::exchange(response_, {}).keep_alive();
        if (failure) {
            return;
        }
        if (keep_alive) {
            buffer_.shrink_to_fit();
            service_->turnstile.enter([self = shared_from_this()] { self->read_header(); });
            return;
        }
        socket_.shutdown(tcp::socket::shutdown_send, failure);
        buffer_.clear();
        limit_time(service_->bounds.farewell_timeout);
        linger(failure);
    }

    /// Closing on unread bytes would destroy a refusal in transit.
    void linger(error_code failure) {
        if (!failure) {
            socket_.async_read_some(buffer_.prepare(limits::request_header_bytes),
                                    then(&HttpConnection::linger));
        }
    }

    Millis transfer_timeout(std::size_t bytes) const {
        return service_->bounds.header_timeout +
               static_cast<Millis>(bytes / slowest_bytes_per_second) * 1000;
    }

    void close() {
        error_code ignored;
        socket_.close(ignored);
    }

    void limit_time(Millis limit) {
        deadline_.expires_after(std::chrono::milliseconds(limit));
        deadline_.async_wait([weak = weak_from_this()](error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled) {
                self->close();
            }
        });
    }

    const Executor executor_;
    TcpSocket socket_;
    asio::steady_timer deadline_;
    std::shared_ptr<HttpService> service_;
    std::unique_ptr<Place> place_;
    std::atomic<bool> evicted_ = false;
    Activity activity_;
    /// Bounded, since a chunk's own header has no other limit.
    beast::flat_buffer buffer_{2 * read_block_bytes};
    std::optional<http::request_parser<http::string_body>> parser_;
    HttpRequest request_;
    std::size_t most_body_bytes_ = 0;
    /// It holds this connection, so the pending read owns it, and it ends with the loop.
    std::weak_ptr<Received> received_;
    /// What `response_` points into.
    std::shared_ptr<const std::string> response_body_;
    http::response<http::span_body<const char>> response_;
};

} // namespace

void serve_connection(TcpSocket socket, std::shared_ptr<HttpService> service) {
    std::make_shared<HttpConnection>(std::move(socket), std::move(service))->start();
}

} // namespace chalkade::net
