#pragma once

#include "client/platform/sdl/disk.hpp"
#include "client/platform/sdl/disk_questions.hpp"
#include "client/platform/sockets/sockets.hpp"

namespace chalkade {

/// The shipped files, and questions' own pictures: from the open question file if it has them, and
/// otherwise from the class's server.
class NativeAssets final : public AssetSource {
public:
    NativeAssets(std::filesystem::path folder, const DiskQuestions& questions, Sockets& sockets)
        : folder_(std::move(folder)), questions_(questions), sockets_(sockets) {}

    void use_server(const SocketAddress& address) { server_ = address; }
    /// Runs the `done` of each load that has finished.
    void deliver() { folder_.deliver(); }

    void load_bytes(const std::string& path, std::function<void(Result<Bytes>)> done) override {
        folder_.load_bytes(path, std::move(done));
    }
    void load_image(const std::string& path, std::function<void(Result<Image>)> done) override;

private:
    AssetFolder folder_;
    const DiskQuestions& questions_;
    Sockets& sockets_;
    std::optional<SocketAddress> server_;
};

} // namespace chalkade
