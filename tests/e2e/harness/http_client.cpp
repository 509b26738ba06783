#include "tests/e2e/harness/http_client.hpp"

#include "common/core/text.hpp"
#include "tests/support/process.hpp"

#include <fmt/core.h>
#include <netinet/in.h>
#include <nlohmann/json.hpp>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <sstream>
#include <system_error>
#include <utility>

namespace chalkade::test {

std::string HttpReply::header(const std::string& name) const {
    return headers.contains(name) ? headers.at(name) : "";
}

Json HttpReply::json() const {
    return Json::parse(body);
}

std::string HttpReply::verdict() const {
    if (status < 400 || header("content-type") != "application/json") {
        return std::to_string(status);
    }
    return fmt::format("{} {}", status, json().at("error").at("code").get<std::string>());
}

LoopbackConnection::LoopbackConnection(std::uint16_t port)
    : port_(port), descriptor_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const timeval limit{.tv_sec = patience.count()};
    ::setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
    ::setsockopt(descriptor_, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (::connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        const int reason = errno;
        ::close(descriptor_);
        throw std::system_error(reason, std::generic_category(), "Can't reach the server");
    }
}

LoopbackConnection::~LoopbackConnection() {
    ::close(descriptor_);
}

void LoopbackConnection::send(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t sent = ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0) {
            throw std::system_error(errno, std::generic_category(), "Can't send to the server");
        }
        bytes.remove_prefix(static_cast<std::size_t>(sent));
    }
}

void LoopbackConnection::send_request(std::string_view method, std::string_view target,
                                      Headers headers, std::string_view body) const {
    headers.emplace("host", fmt::format("127.0.0.1:{}", port_));
    if (!headers.contains("transfer-encoding")) {
        headers.emplace("content-length", std::to_string(body.size()));
    }
    std::string text = fmt::format("{} {} HTTP/1.1\r\n", method, target);
    for (const auto& [name, value] : headers) {
        text += fmt::format("{}: {}\r\n", name, value);
    }
    send(text.append("\r\n").append(body));
}

HttpReply LoopbackConnection::read_reply() {
    HttpReply reply = read_head();
    reply.body = read_bytes(std::stoul("0" + reply.header("content-length")));
    return reply;
}

HttpReply LoopbackConnection::read_head() {
    std::string head;
    while (!head.ends_with("\r\n\r\n")) {
        head += read_bytes(1);
    }
    std::istringstream lines(head);
    HttpReply reply;
    std::string line;
    lines >> line >> reply.status;
    std::getline(lines, line);
    while (std::getline(lines, line) && line != "\r") {
        const std::size_t colon = line.find(':');
        reply.headers[fold_for_comparison(line.substr(0, colon))] = trim(line.substr(colon + 1));
    }
    return reply;
}

std::string LoopbackConnection::read_bytes(std::size_t count) {
    while (unread_.size() < count) {
        if (!read_more()) {
            throw std::runtime_error("The server closed the connection early.");
        }
    }
    std::string bytes = unread_.substr(0, count);
    unread_.erase(0, count);
    return bytes;
}

std::string LoopbackConnection::read_to_end() {
    while (read_more()) {
    }
    return std::exchange(unread_, "");
}

bool LoopbackConnection::read_more() {
    std::array<char, 16'384> block{};
    const ssize_t count = ::recv(descriptor_, block.data(), block.size(), 0);
    if (count < 0 && errno != ECONNRESET) {
        throw std::system_error(errno, std::generic_category(), "No reply from the server");
    }
    unread_.append(block.data(), count < 0 ? 0 : static_cast<std::size_t>(count));
    return count > 0;
}

} // namespace chalkade::test
