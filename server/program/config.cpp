#include "server/program/config.hpp"

#include "server/files/files.hpp"
#include "server/threads/whereabouts.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <map>

namespace chalkade::program {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t config_version = 1;
constexpr std::int64_t most_kept_replay_megabytes = 1'000'000;

std::optional<std::vector<std::string>> texts_of(const toml::node& value) {
    const toml::array* items = value.as_array();
    if (items == nullptr || (!items->empty() && !items->is_homogeneous<std::string>())) {
        return std::nullopt;
    }
    std::vector<std::string> texts;
    for (const toml::node& item : *items) {
        texts.push_back(net::to_lower_ascii(item.as_string()->get()));
    }
    return texts;
}

std::string text_of(const toml::node& value) {
    return value.value_exact<std::string>().value_or("");
}

// Each of these takes one key's value, and is false when it is unfit.

bool take_version(const toml::node& value, Config& /*config*/) {
    return value.value_exact<std::int64_t>() == config_version;
}

bool take_listen(const toml::node& value, Config& config) {
    const Result<net::Endpoint> endpoint = net::parse_endpoint(text_of(value));
    if (endpoint) {
        config.listen = *endpoint;
    }
    return endpoint.ok();
}

bool take_data(const toml::node& value, Config& config) {
    config.data.folder = text_of(value);
    return !config.data.folder.empty();
}

bool take_database(const toml::node& value, Config& config) {
    config.data.database = text_of(value);
    return !config.data.database.empty();
}

bool take_open_to_network(const toml::node& value, Config& config) {
    config.trust.open_to_network = value.value_exact<bool>().value_or(false);
    return value.is_boolean();
}

bool take_host_names(const toml::node& value, Config& config) {
    const auto names = texts_of(value);
    config.trust.host_names = names.value_or(std::vector<std::string>());
    return names && std::none_of(names->begin(), names->end(), [](const std::string& name) {
               return name.empty() || name.find_first_of(":/ ") != std::string::npos;
           });
}

bool take_proxy_addresses(const toml::node& value, Config& config) {
    const auto texts = texts_of(value);
    config.trust.proxies = texts.value_or(std::vector<std::string>());
    return texts && std::all_of(texts->begin(), texts->end(), net::is_network);
}

/// Kept as a browser spells an origin.
bool take_public_url(const toml::node& value, Config& config) {
    constexpr std::string_view scheme = "https://";
    std::string& url = config.trust.public_url = net::to_lower_ascii(text_of(value));
    for (const std::string_view needless : {"/", ":443"}) {
        url.resize(url.size() - (url.ends_with(needless) ? needless.size() : 0));
    }
    return url.starts_with(scheme) && url.size() > scheme.size() &&
           url.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-:[]", scheme.size()) ==
               std::string::npos;
}

bool take_pupils_per_room(const toml::node& value, Config& config) {
    const std::int64_t count = value.value_exact<std::int64_t>().value_or(0);
    config.limits.pupils_per_room = static_cast<std::size_t>(count);
    return count >= 1 && config.limits.pupils_per_room <= limits::pupils_per_room;
}

bool take_kept_replay_megabytes(const toml::node& value, Config& config) {
    const std::int64_t count = value.value_exact<std::int64_t>().value_or(-1);
    config.kept_replay_bytes = static_cast<std::size_t>(count) * limits::megabyte;
    return count >= 0 && count <= most_kept_replay_megabytes;
}

bool take_threads(const toml::node& value, Config& config) {
    const std::int64_t count = value.value_exact<std::int64_t>().value_or(0);
    config.threads = static_cast<std::size_t>(count);
    return count >= 1 && config.threads <= threads::Whereabouts::most_threads;
}

bool take_busiest_percent(const toml::node& value, Config& config) {
    const std::int64_t percent = value.value_exact<std::int64_t>().value_or(0);
    config.busiest_percent = static_cast<int>(percent);
    return percent >= 1 && percent <= 100;
}

struct Key {
    bool (*take)(const toml::node&, Config&);
    std::string wanted;
};

const std::map<std::string, Key>& known_keys() {
    static const std::map<std::string, Key> keys = {
        {"version", {take_version, "1. A file with a later version needs a newer Chalkade"}},
        {"listen", {take_listen, R"(an IP address and a port, such as "0.0.0.0:8080")"}},
        {"data", {take_data, "a folder's path"}},
        {"database", {take_database, "a sqlite: or postgresql: URL, or a file's path"}},
        {"threads",
         {take_threads, fmt::format("a number from 1 to {}", threads::Whereabouts::most_threads)}},
        {"teachers.open_to_network", {take_open_to_network, "true or false"}},
        {"teachers.host_names", {take_host_names, "a list of host names, without ports"}},
        {"proxy.addresses",
         {take_proxy_addresses, R"(a list of IP addresses, or of networks like "10.1.0.0/16")"}},
        {"proxy.public_url", {take_public_url, R"(like "https://games.example", with no path)"}},
        {"limits.pupils_per_room",
         {take_pupils_per_room, fmt::format("a number from 1 to {}", limits::pupils_per_room)}},
        {"limits.busiest_percent", {take_busiest_percent, "a number from 1 to 100"}},
        {"limits.kept_replay_megabytes",
         {take_kept_replay_megabytes,
          fmt::format("a number from 0 to {}", most_kept_replay_megabytes)}},
    };
    return keys;
}

Error mistake(const fs::path& file, const toml::source_region& place, std::string_view what) {
    return {"bad_config", fmt::format("{}, line {}: {}.", file.string(), place.begin.line, what)};
}

/// A table's heading is easily left out, or left as a comment.
std::string about_unknown(const std::string& path, std::string_view name) {
    for (const auto& [known, key] : known_keys()) {
        const std::size_t dot = known.find('.');
        if (known == name) {
            return known + " belongs above the first [heading]";
        }
        if (dot != std::string::npos && known.substr(dot + 1) == name) {
            return fmt::format("{} belongs under [{}]", name, known.substr(0, dot));
        }
    }
    return path + " isn't a known setting";
}

Result<void> take_table(const toml::table& table, const std::string& prefix, const fs::path& file,
                        Config& config) {
    for (const auto& [name, value] : table) {
        const std::string path = prefix + std::string(name.str());
        const auto key = known_keys().find(path);
        Result<void> taken;
        if (key == known_keys().end() && value.is_table()) {
            taken = take_table(*value.as_table(), path + ".", file, config);
        } else if (key == known_keys().end()) {
            taken = mistake(file, value.source(), about_unknown(path, name.str()));
        } else if (!key->second.take(value, config)) {
            taken = mistake(file, value.source(), path + " must be " + key->second.wanted);
        }
        if (!taken) {
            return taken;
        }
    }
    return {};
}

/// The file's relative paths start at its own folder, so that it means the same from anywhere.
Result<void> anchor_paths(const fs::path& file, store::DataLocation& data) {
    if (!data.folder.empty()) {
        data.folder = file.parent_path() / data.folder;
    }
    if (!data.database.empty() && !store::is_postgres(data.database)) {
        const Result<fs::path> database = store::database_file(data);
        if (!database) {
            return database.error();
        }
        data.database = fs::absolute(file.parent_path() / *database).string();
    }
    return {};
}

Result<void> take_file(const fs::path& file, Config& config) {
    const Result<std::string> text = read_file(file, limits::megabyte);
    if (!text) {
        return text.error();
    }
    try {
        if (Result<void> taken = take_table(toml::parse(*text), "", file, config); !taken) {
            return taken;
        }
    } catch (const toml::parse_error& failure) {
        return mistake(file, failure.source(),
                       fmt::format("{}. A setting looks like: listen = \"127.0.0.1:8080\"",
                                   failure.description()));
    }
    if (config.trust.proxies.empty() != config.trust.public_url.empty()) {
        return Error{"bad_config",
                     file.string() + ": a proxy needs both proxy.addresses and proxy.public_url."};
    }
    return anchor_paths(file, config.data);
}

} // namespace

Result<Config> load_config(const ConfigFlags& flags) {
    Config config;
    if (!flags.config_file.empty()) {
        if (const Result<void> taken = take_file(flags.config_file, config); !taken) {
            return taken.error();
        }
    }
    if (!flags.listen.empty()) {
        const Result<net::Endpoint> endpoint = net::parse_endpoint(flags.listen);
        if (!endpoint) {
            return endpoint.error();
        }
        config.listen = *endpoint;
    }
    if (!flags.data.empty()) {
        config.data.folder = flags.data;
    }
    if (!flags.database.empty()) {
        config.data.database = flags.database;
    }
    if (flags.threads != 0) {
        config.threads = flags.threads;
    }
    return config;
}

} // namespace chalkade::program
