#pragma once

#include "client/platform/platform.hpp"
#include "client/platform/sdl/worker.hpp"

#include <filesystem>
#include <map>
#include <set>

namespace chalkade {

/// One that is there already keeps its permissions.
Result<void> make_private_folder(const std::filesystem::path& folder);

/// Refuses a pipe or a device, whose reading could take for ever.
Result<std::string> read_ordinary_file(const std::filesystem::path& path, std::size_t most_bytes);

class AssetFolder final : public AssetSource {
public:
    explicit AssetFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    void load_bytes(const std::string& path, std::function<void(Result<Bytes>)> done) override;
    void load_image(const std::string& path, std::function<void(Result<Image>)> done) override;
    /// For a picture that came from elsewhere. A failure to get it is passed on.
    void decode_image(Result<Bytes> file, std::function<void(Result<Image>)> done);
    /// Runs the `done` of each load that has finished.
    void deliver() { worker_.deliver(); }

private:
    std::filesystem::path folder_;
    Worker worker_;
};

/// A file for each record. The folder is made, private to its user, at the first write.
class ProfileFolder final : public Storage {
public:
    explicit ProfileFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    Result<Bytes> read(const std::string& name) override;
    void write(const std::string& name, ByteView content) override;
    std::optional<Error> take_failure() override;
    Kind kind() const override { return Kind::files; }
    std::string place_of(const std::string& name) const override;
    void wait_until_written() { worker_.wait_until_idle(); }

private:
    void write_latest(const std::string& name);

    std::filesystem::path folder_;
    std::mutex mutex_;
    std::map<std::string, Bytes> latest_;
    std::set<std::string> queued_;
    std::optional<Error> failure_;
    Worker worker_;
};

} // namespace chalkade
