// Replay files: JSON Lines, with a header first and a digest last.
#pragma once

#include "engine/platform/workers.hpp"
#include "engine/replay/notes.hpp"
#include "engine/timeline/timeline.hpp"

#include <filesystem>

namespace rollscope {

constexpr int replay_format = 1;

// Refuses a fight whose file would be over the reader's limit.
Checked<std::string> to_replay(const Timeline& timeline);
Checked<void> save_replay(const Timeline& timeline, const std::filesystem::path& path);

// Changes the notes of a replay that is whole, or of a log that has ended. All else stays as the
// version that saved it had it.
Checked<void> save_notes(const std::filesystem::path& path, const EventNotes& notes);

enum class Integrity : std::uint8_t {
    whole,
    altered, // every line reads, but the digest does not match
    broken,  // it is cut short, or a line does not read; the timeline ends before that line
};

struct Replay {
    Timeline timeline;
    Integrity integrity = Integrity::whole;
    Problem flaw;                     // unless it is whole; `where.source` is always the file
    std::vector<std::uint32_t> lines; // of each event in the file, from 1
    std::uint32_t header_line = 1;
    Problems guesses; // where a log left the reader in doubt
};

// A replay of ours fails only when not even the header and one event are intact. Another engine's
// log is whole, or fails with all of its errors. `workers` is told the progress.
Checked<Replay> parse_replay(std::string_view text, std::string source,
                             const Workers& workers = {});
Checked<Replay> load_replay(const std::filesystem::path& path, const Workers& workers = {});

// Whether the reading failed only because the file is empty or a log has no event yet, as when its
// engine has just started. A window can wait for such a file.
bool awaits_events(const Problems& problems);

// The hash that a replay's last line holds, as 16 hexadecimal digits.
std::string digest_of(std::string_view bytes);

} // namespace rollscope
