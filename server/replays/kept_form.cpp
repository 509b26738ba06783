#include "server/replays/kept_form.hpp"

#include "common/core/buffer.hpp"
#include "common/core/limits.hpp"
#include "common/wire/messages.hpp"
#include "schemas/replays/kept_generated.h"
#include "server/replays/replays.hpp"

#include <lzma.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <variant>

namespace chalkade::replays {
namespace {

constexpr StoredFormat kept_format{"CKKR", 1, "replay"};

constexpr std::uint32_t xz_preset = 6;
/// Frames repeat only their near past, and the encoder takes ten times this in memory.
constexpr std::uint32_t xz_window_bytes = 256 * limits::kilobyte;
constexpr std::uint64_t xz_decoder_bytes = 16 * limits::megabyte;
/// A few milliseconds of work, between two looks at whether to stop.
constexpr std::size_t slice_bytes = 32 * limits::kilobyte;

using StreamGuard = std::unique_ptr<lzma_stream, decltype(&lzma_end)>;

/// Nothing if the stream fails, is stopped, or gives more than a replay can hold.
std::optional<Bytes> pump(lzma_stream& stream, ByteView in, const std::stop_token& stop) {
    Bytes out;
    lzma_ret status = LZMA_OK;
    while (status == LZMA_OK && !stop.stop_requested() && out.size() <= limits::replay_bytes) {
        if (stream.avail_in == 0) {
            stream.next_in = in.data();
            stream.avail_in = std::min(in.size(), slice_bytes);
            in = in.subspan(stream.avail_in);
        }
        out.resize(out.size() + slice_bytes);
        stream.next_out = out.data() + out.size() - slice_bytes;
        stream.avail_out = slice_bytes;
        status = lzma_code(&stream, in.empty() ? LZMA_FINISH : LZMA_RUN);
        out.resize(out.size() - stream.avail_out);
    }
    return status == LZMA_STREAM_END ? std::optional(std::move(out)) : std::nullopt;
}

std::optional<Bytes> compress(ByteView bytes, const std::stop_token& stop) {
    lzma_options_lzma options{};
    lzma_lzma_preset(&options, xz_preset);
    options.dict_size = xz_window_bytes;
    // Deltas are made of varints, which have no alignment.
    options.pb = 0;
    const lzma_filter filters[] = {{LZMA_FILTER_LZMA2, &options}, {LZMA_VLI_UNKNOWN, nullptr}};
    lzma_stream stream{};
    const StreamGuard guard(&stream, lzma_end);
    const bool ready = lzma_stream_encoder(&stream, filters, LZMA_CHECK_CRC32) == LZMA_OK;
    return ready ? pump(stream, bytes, stop) : std::nullopt;
}

std::optional<Bytes> decompress(ByteView bytes) {
    lzma_stream stream{};
    const StreamGuard guard(&stream, lzma_end);
    const bool ready = lzma_stream_decoder(&stream, xz_decoder_bytes, 0) == LZMA_OK;
    return ready ? pump(stream, bytes, {}) : std::nullopt;
}

std::optional<message::Snapshot> snapshot_in(ByteView bytes) {
    std::optional<message::FromServer> heard = message::decode_from_server(bytes);
    auto* update = heard ? std::get_if<message::Update>(&*heard) : nullptr;
    return update != nullptr ? std::move(update->snapshot) : std::nullopt;
}

Bytes lone_snapshot(std::uint32_t sequence, Tick tick, ByteView delta) {
    return message::encode(message::FromServer(message::Update{
        .snapshot = message::Snapshot{sequence, tick, {delta.begin(), delta.end()}}}));
}

Result<std::vector<Recording::Frame>> frames_in(const stored::KeptReplayT& kept) {
    if (kept.whole.size() != kept.waits.size() || kept.sizes.size() != kept.waits.size()) {
        return kept_format.damaged();
    }
    std::vector<Recording::Frame> frames;
    ByteView rest = kept.bytes;
    std::uint32_t sequence = 0;
    Tick tick = 0;
    for (std::size_t index = 0; index < kept.waits.size(); ++index) {
        if (kept.sizes[index] > rest.size()) {
            return kept_format.damaged();
        }
        const ByteView bytes = rest.first(kept.sizes[index]);
        rest = rest.subspan(bytes.size());
        tick += kept.waits[index];
        if (kept.whole[index]) {
            sequence += snapshot_in(bytes) ? 1 : 0;
            frames.push_back({tick, {bytes.begin(), bytes.end()}});
        } else {
            frames.push_back({tick, lone_snapshot(++sequence, tick, bytes)});
        }
    }
    return frames;
}

} // namespace

Result<Bytes> encode_kept(const Recording& recording, const std::stop_token& stop) {
    stored::KeptReplayT kept;
    kept.game = recording.game;
    kept.rules_version = recording.rules_version;
    kept.content_hash = recording.content_hash;
    kept.setup = encode_setup(recording.setup);
    kept.ticks = recording.ticks;
    kept.final_hash = recording.final_hash;
    std::uint32_t sequence = 0;
    Tick tick = 0;
    for (const Recording::Frame& frame : recording.frames) {
        const std::optional<message::Snapshot> snapshot = snapshot_in(frame.message);
        const bool lone =
            snapshot && lone_snapshot(++sequence, frame.tick, snapshot->delta) == frame.message;
        const Bytes& bytes = lone ? snapshot->delta : frame.message;
        kept.waits.push_back(frame.tick - std::exchange(tick, frame.tick));
        kept.whole.push_back(!lone);
        kept.sizes.push_back(static_cast<std::uint32_t>(bytes.size()));
        kept.bytes.insert(kept.bytes.end(), bytes.begin(), bytes.end());
    }
    std::optional<Bytes> compressed = compress(pack_stored(std::move(kept), kept_format), stop);
    if (!compressed && stop.stop_requested()) {
        return stopped();
    }
    if (!compressed) {
        return Error{"out_of_memory", "There isn't the memory to compress a replay."};
    }
    return *std::move(compressed);
}

Result<Recording> decode_kept(ByteView bytes) {
    const std::optional<Bytes> plain = decompress(bytes);
    const Result<stored::KeptReplayT> kept =
        plain ? unpack_stored<stored::KeptReplayT>(*plain, kept_format) : kept_format.damaged();
    if (!kept) {
        return kept.error();
    }
    Result<MatchSetup> setup = decode_setup(kept->setup);
    Result<std::vector<Recording::Frame>> frames = setup ? frames_in(*kept) : kept_format.damaged();
    if (!frames) {
        return frames.error();
    }
    return Recording{.game = kept->game,
                     .rules_version = kept->rules_version,
                     .content_hash = kept->content_hash,
                     .setup = *std::move(setup),
                     .ticks = kept->ticks,
                     .final_hash = kept->final_hash,
                     .frames = *std::move(frames)};
}

} // namespace chalkade::replays
