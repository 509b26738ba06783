#pragma once

#include "client/platform/platform.hpp"

#include <list>

namespace chalkade {

/// The platform's files, asked for again after a failed fetch until they come.
class Downloads final : public AssetSource {
public:
    explicit Downloads(AssetSource& source) : source_(source) {}

    void load_bytes(const std::string& path, std::function<void(Result<Bytes>)> done) override;
    void load_image(const std::string& path, std::function<void(Result<Image>)> done) override;

    /// Call every frame.
    void update(Millis now);
    /// From 0 to 1, over all that was asked for since nothing was last on its way. It never falls.
    float progress() const { return progress_; }
    /// Whether a file on its way has failed at least once.
    bool stalled() const;
    /// Whether a file that every build has wasn't there.
    bool lacks_files() const { return lacks_files_; }

private:
    struct Download {
        std::string path;
        bool is_picture = false;
        std::function<void()> fetch;
        bool over = false;
        int failures = 0;
        std::optional<Millis> retry_at;
    };

    template <typename File, typename Load>
    void start(const std::string& path, Load load, std::function<void(Result<File>)> done);
    float part_done(bool pictures) const;

    AssetSource& source_;
    std::list<Download> downloads_;
    Millis now_ = 0;
    float progress_ = 0;
    bool lacks_files_ = false;
};

} // namespace chalkade
