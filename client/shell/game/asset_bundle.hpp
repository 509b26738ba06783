#pragma once

#include "client/platform/platform.hpp"

#include <map>
#include <memory>

namespace chalkade {

/// Several files on their way. It can be dropped before they come.
class AssetBundle {
public:
    AssetBundle(AssetSource& assets, const std::vector<std::string>& paths)
        : state_(std::make_shared<State>(State{paths.size(), {}, {}})) {
        for (const std::string& path : paths) {
            assets.load_bytes(path, [state = state_, path](Result<Bytes> file) {
                if (file) {
                    state->files[path] = *std::move(file);
                } else {
                    state->failure = file.error();
                }
                --state->awaited;
            });
        }
    }

    bool done() const { return state_->awaited == 0; }
    const std::optional<Error>& failure() const { return state_->failure; }
    /// Once done without a failure.
    const Bytes& file(const std::string& path) const { return state_->files.at(path); }

private:
    struct State {
        std::size_t awaited = 0;
        std::map<std::string, Bytes> files;
        std::optional<Error> failure;
    };

    std::shared_ptr<State> state_;
};

} // namespace chalkade
