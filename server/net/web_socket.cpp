#include "server/net/web_socket.hpp"

#include "common/core/limits.hpp"
#include "server/net/metered_socket.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <netinet/tcp.h>

#include <chrono>
#include <deque>

namespace chalkade::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using beast::error_code;

/// Answering a ping costs as much as a message does, so that no more of them may come.
constexpr std::size_t control_frame_charge =
    limits::socket_bytes_per_second / limits::client_messages_per_second;

/// Above the limit, so that the host gets to tell a client that is only a little over.
constexpr std::size_t most_read_bytes = 4 * limits::client_message_bytes;

constexpr std::size_t framed_size(std::size_t message) {
    return message + (message < 126 ? 2 : message < 65'536 ? 4 : 10);
}

class WebSocket final : public Peer, public std::enable_shared_from_this<WebSocket> {
public:
    WebSocket(Upgrade upgrade, EventLoop& home)
        : home_(home), traffic_(home.traffic()), stream_(std::move(upgrade.socket), traffic_),
          deadline_(stream_.get_executor()), handshake_timeout_(upgrade.handshake_timeout),
          place_(std::move(upgrade.place)), activity_(std::move(upgrade.activity)) {
        stream_.control_callback(
            [this](beast::websocket::frame_type /*kind*/, beast::string_view /*text*/) {
                stream_.next_layer().charge(control_frame_charge);
            });
        ++traffic_.open_sockets;
        stream_.binary(true);
        stream_.auto_fragment(false);
        stream_.read_message_max(most_read_bytes);
        stream_.set_option(
            beast::websocket::stream_base::decorator([](beast::websocket::response_type& response) {
                response.set(beast::http::field::server, "Chalkade");
            }));
    }

    WebSocket(const WebSocket&) = delete;
    WebSocket& operator=(const WebSocket&) = delete;
    ~WebSocket() override { --traffic_.open_sockets; }

    /// This alone is called on the network thread.
    void move_in(const HttpRequest& request, SocketOpened opened) {
        beast::websocket::request_type upgrade(beast::http::verb::get, "/", 11);
        for (const char* name :
             {"host", "connection", "upgrade", "sec-websocket-key", "sec-websocket-version"}) {
            upgrade.set(name, request.header(name));
        }
        place_->on_eviction([&home = home_, weak = weak_from_this()] {
            home.post([weak] {
                if (const auto self = weak.lock()) {
                    self->drop();
                }
            });
        });
        home_.post([self = shared_from_this(), upgrade = std::move(upgrade),
                    opened = std::move(opened)] { self->accept(upgrade, opened); });
    }

    void send(Bytes message) override {
        if (closing_) {
            return;
        }
        // The host writes only to those that it takes in, and to those that it is about to close.
        if (!std::exchange(spoken_to_, true)) {
            place_->keep();
        }
        queued_bytes_ += message.size();
        if (queued_bytes_ > limits::send_queue_bytes) {
            drop();
            return;
        }
        queue_.push_back(std::move(message));
        write_soon();
    }

    void close() override {
        if (!closing_) {
            closing_ = true;
            place_->offer();
            start_deadline();
            write_soon();
        }
    }

private:
    void accept(const beast::websocket::request_type& upgrade, SocketOpened opened) {
        start_deadline();
        stream_.async_accept(
            upgrade, [self = shared_from_this(), opened = std::move(opened)](error_code failure) {
                self->deadline_.cancel();
                if (!failure) {
                    self->events_ = opened(self);
                    self->read();
                }
            });
    }

    void read() {
        stream_.async_read(incoming_,
                           [self = shared_from_this()](error_code failure, std::size_t /*bytes*/) {
                               self->on_read(failure);
                           });
    }

    void on_read(error_code failure) {
        if (failure) {
            drop();
            std::exchange(events_, {}).closed();
            return;
        }
        ++traffic_.messages_received;
        if (!closing_) {
            events_.message(
                {static_cast<const std::uint8_t*>(incoming_.data().data()), incoming_.size()});
        }
        incoming_.clear();
        read();
    }

    /// Waits for the caller to finish, so that all it sends can share a packet.
    void write_soon() {
        if (!std::exchange(writing_, true)) {
            asio::post(stream_.get_executor(), [self = shared_from_this()] { self->write(); });
        }
    }

    void write() {
        if (queue_.empty()) {
            finish_writing();
            return;
        }
        if (queue_.size() > 1) {
            hold_packets(true);
        }
        stream_.async_write(asio::const_buffer(queue_.front().data(), queue_.front().size()),
                            [self = shared_from_this()](error_code failure, std::size_t /*bytes*/) {
                                self->on_written(failure);
                            });
    }

    void on_written(error_code failure) {
        if (failure) {
            drop();
            return;
        }
        ++traffic_.messages_sent;
        traffic_.bytes_sent += framed_size(queue_.front().size());
        queued_bytes_ -= queue_.front().size();
        queue_.pop_front();
        write();
    }

    void finish_writing() {
        hold_packets(false);
        writing_ = false;
        if (closing_ && stream_.is_open()) {
            stream_.async_close(
                beast::websocket::close_code::normal,
                [self = shared_from_this()](error_code /*failure*/) { self->drop(); });
        }
    }

    void hold_packets(bool hold) {
        if (std::exchange(holding_, hold) != hold) {
#ifdef TCP_CORK
            const int value = hold ? 1 : 0;
            ::setsockopt(socket().native_handle(), IPPROTO_TCP, TCP_CORK, &value, sizeof value);
#endif
        }
    }

    void start_deadline() {
        deadline_.expires_after(handshake_timeout_);
        deadline_.async_wait([weak = weak_from_this()](error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled) {
                self->drop();
            }
        });
    }

    /// The pending read then fails, which is what reports the end.
    void drop() {
        closing_ = true;
        activity_.reset();
        error_code ignored;
        socket().close(ignored);
    }

    TcpSocket& socket() { return stream_.next_layer().next_layer(); }

    EventLoop& home_;
    Traffic& traffic_;
    beast::websocket::stream<MeteredSocket, false> stream_;
    asio::steady_timer deadline_;
    const std::chrono::milliseconds handshake_timeout_;
    const std::unique_ptr<Place> place_;
    Activity activity_;
    SocketEvents events_;
    beast::flat_buffer incoming_;
    /// Its front is being written.
    std::deque<Bytes> queue_;
    std::size_t queued_bytes_ = 0;
    bool spoken_to_ = false;
    bool writing_ = false;
    bool holding_ = false;
    bool closing_ = false;
};

} // namespace

void accept_web_socket(Upgrade upgrade, EventLoop& home, const HttpRequest& request,
                       SocketOpened opened) {
    error_code gone;
    const auto protocol = upgrade.socket.local_endpoint(gone).protocol();
    if (!gone) {
        upgrade.socket =
            TcpSocket(home.context().get_executor(), protocol, upgrade.socket.release());
        std::make_shared<WebSocket>(std::move(upgrade), home)->move_in(request, std::move(opened));
    }
}

} // namespace chalkade::net
