#pragma once

#include "common/core/limits.hpp"
#include "common/core/result.hpp"
#include "server/api/trust.hpp"
#include "server/host/host.hpp"
#include "server/net/addresses.hpp"
#include "server/store/data_folder.hpp"

#include <cstddef>
#include <string>

namespace chalkade::program {

/// The flags that say how to run, each empty when it wasn't given.
struct ConfigFlags {
    std::string config_file;
    std::string listen;
    std::string data;
    std::string database;
    /// 0 when it wasn't.
    std::size_t threads = 0;
};

struct Config {
    net::Endpoint listen;
    store::DataLocation data;
    api::TrustPolicy trust;
    /// For rooms. 0 is one for each core.
    std::size_t threads = 0;
    HostLimits limits{.beats = server_beats};
    /// New rooms are refused while the threads have work for more of their time than this.
    int busiest_percent = 60;
    std::size_t kept_replay_bytes =
        chalkade::limits::kept_replay_megabytes * chalkade::limits::megabyte;
};

/// The defaults, overridden by the TOML file, overridden by the flags. An error names the file, the
/// line and the key.
Result<Config> load_config(const ConfigFlags& flags);

} // namespace chalkade::program
