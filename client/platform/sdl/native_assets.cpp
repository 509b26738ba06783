#include "client/platform/sdl/native_assets.hpp"

namespace chalkade {

void NativeAssets::load_image(const std::string& path, std::function<void(Result<Image>)> done) {
    constexpr std::string_view pictures = "pictures/";
    const bool own = path.starts_with(pictures);
    if (const std::string* file =
            own ? questions_.picture(path.substr(pictures.size())) : nullptr) {
        folder_.decode_image(Bytes(file->begin(), file->end()), std::move(done));
    } else if (own && server_) {
        SocketAddress address = *server_;
        address.path = "/" + path;
        sockets_.fetch(address, [this, done = std::move(done)](Result<Bytes> fetched) {
            folder_.decode_image(std::move(fetched), done);
        });
    } else {
        folder_.load_image(path, std::move(done));
    }
}

} // namespace chalkade
