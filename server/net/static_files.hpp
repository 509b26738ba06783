#pragma once

#include "server/net/http.hpp"

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>

namespace chalkade::net {

/// Serves one folder. A file is in memory once however many responses are sending it, and only
/// while one is. Safe on any thread but the network's, since it reads the disk.
class StaticFiles {
public:
    explicit StaticFiles(std::filesystem::path folder) : folder_(std::move(folder)) {}

    const std::filesystem::path& folder() const { return folder_; }

    /// The file, or the NAME.br or NAME.gz beside it if the request accepts that; or 304 when the
    /// request shows that it has it already. `not_found` for a missing or hidden file, or a name
    /// or link that could lead out of the folder.
    Result<HttpResponse> respond(std::string_view name, const HttpRequest& request);

private:
    /// When it was written, and its size.
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    struct Known {
        Stamp stamp;
        std::string tag;
        std::weak_ptr<const std::string> content;
    };

    bool holds(const std::filesystem::path& file) const;
    static Stamp stamp_of(const std::filesystem::path& file);
    static Result<std::shared_ptr<const std::string>> load(const std::filesystem::path& file,
                                                           Known& known);

    const std::filesystem::path folder_;
    std::mutex mutex_;
    std::map<std::filesystem::path, Known> known_;
};

} // namespace chalkade::net
