#include "client/platform/sockets/sockets.hpp"

#include "client/platform/sockets/fetch.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <deque>

namespace chalkade {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

/// Lives until its last operation has ended, which can be after its channel has.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(asio::io_context& context, SocketAddress address)
        : address_(std::move(address)), resolver_(context), stream_(context) {}

    void start() {
        resolver_.async_resolve(
            address_.host, address_.port, then([this](const tcp::resolver::results_type& found) {
                asio::async_connect(stream_.next_layer(), found,
                                    then([this](const tcp::endpoint&) { shake_hands(); }));
            }));
    }

    void send(Bytes message) {
        if (state == Channel::State::open) {
            outgoing_.push_back(std::move(message));
            if (outgoing_.size() == 1) {
                write();
            }
        }
    }

    void close() {
        state = Channel::State::closed;
        error_code ignored;
        resolver_.cancel();
        stream_.next_layer().close(ignored);
    }

    Channel::State state = Channel::State::connecting;
    std::deque<Bytes> incoming;

private:
    /// A handler that goes on to `next` unless the operation failed or the connection has closed.
    template <typename Next>
    struct Then {
        std::shared_ptr<Connection> self;
        Next next;

        template <typename... Results>
        void operator()(const error_code& error, const Results&... results) const {
            if (error || self->state == Channel::State::closed) {
                self->close();
            } else {
                next(results...);
            }
        }
    };

    template <typename Next>
    Then<Next> then(Next next) {
        return {shared_from_this(), std::move(next)};
    }

    void shake_hands() {
        error_code ignored;
        stream_.next_layer().set_option(tcp::no_delay(true), ignored);
        stream_.binary(true);
        stream_.async_handshake(address_.authority(), address_.path, then([this] {
                                    state = Channel::State::open;
                                    read();
                                }));
    }

    void read() {
        stream_.async_read(buffer_, then([this](std::size_t size) {
                               const auto* first =
                                   static_cast<const std::uint8_t*>(buffer_.data().data());
                               incoming.emplace_back(first, first + size);
                               buffer_.clear();
                               read();
                           }));
    }

    void write() {
        stream_.async_write(asio::buffer(outgoing_.front()), then([this](std::size_t) {
                                outgoing_.pop_front();
                                if (!outgoing_.empty()) {
                                    write();
                                }
                            }));
    }

    SocketAddress address_;
    tcp::resolver resolver_;
    boost::beast::websocket::stream<tcp::socket, false> stream_;
    boost::beast::flat_buffer buffer_;
    std::deque<Bytes> outgoing_;
};

class SocketChannel final : public Channel {
public:
    explicit SocketChannel(std::shared_ptr<Connection> connection)
        : connection_(std::move(connection)) {
        connection_->start();
    }
    ~SocketChannel() override { connection_->close(); }

    State state() const override { return connection_->state; }
    void send(Bytes message) override { connection_->send(std::move(message)); }

    std::optional<Bytes> receive() override {
        if (connection_->incoming.empty()) {
            return std::nullopt;
        }
        Bytes message = std::move(connection_->incoming.front());
        connection_->incoming.pop_front();
        return message;
    }

private:
    std::shared_ptr<Connection> connection_;
};

} // namespace

struct Sockets::Loop {
    asio::io_context context;
    asio::executor_work_guard<asio::io_context::executor_type> keep_running{context.get_executor()};
};

Sockets::Sockets() : loop_(std::make_unique<Loop>()) {}

Sockets::~Sockets() = default;

Result<Dialer> Sockets::dialer(const SocketAddress& address) {
    if (address.secure) {
        return Error{"bad_address", "This program can't use an https address. Give the server's "
                                    "plain address, such as 192.0.2.7:8080."};
    }
    return Dialer([this, address] {
        return std::make_unique<SocketChannel>(
            std::make_shared<Connection>(loop_->context, address));
    });
}

void Sockets::fetch(const SocketAddress& address, std::function<void(Result<Bytes>)> done) {
    start_fetch(loop_->context, address, std::move(done));
}

void Sockets::poll(Millis patience) {
    if (patience > 0) {
        loop_->context.run_one_for(std::chrono::milliseconds(patience));
    }
    loop_->context.poll();
}

} // namespace chalkade
