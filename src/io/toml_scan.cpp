#include "io/toml_scan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "io/file.hpp"

namespace gambol {
namespace {

/// toml++ limits the nesting of values but not of dotted keys, and recurses over both.
constexpr std::size_t most_key_parts = 64;
/// toml++ lists the tables that dotted names make, and each [[list]], and searches those lists at every use.
constexpr std::size_t most_listed_tables = 50'000;
/// Outside strings and comments, where a byte can take 40 of memory.
constexpr std::size_t most_bare_bytes = 64 * megabyte;
/// toml++ reads a string at a twentieth of the speed at which it can be checked and copied.
constexpr std::size_t fewest_lines_to_lift = 16;

constexpr std::string_view opener = "'''\n", closer = "'''";

/// Past the string or comment that starts at `at`. One that is left open ends with its line, or the text.
std::size_t end_of_quoted(std::string_view text, std::size_t at) {
    const char mark = text[at];
    if (mark == '#') return std::min(text.find('\n', at), text.size());
    const bool has_lines = text.substr(at, 3) == std::string(3, mark);
    const std::string marks(has_lines ? 3 : 1, mark);
    for (at += marks.size(); at < text.size() && (has_lines || text[at] != '\n'); ++at) {
        if (text[at] == '\\' && mark == '"') {
            ++at;
        } else if (text[at] == mark && text.substr(at).starts_with(marks)) {
            // Further marks before the last three are part of the string.
            return has_lines ? std::min(text.find_first_not_of(mark, at), text.size()) : at + 1;
        }
    }
    return std::min(at, text.size());
}

/// Whether it is ASCII that toml++ would take as it is.
bool is_plain(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) {
        return (letter >= ' ' && letter <= '~') || letter == '\n' || letter == '\t';
    });
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    Result<ScannedToml> scan(std::string_view name) {
        while (at_ < text_.size()) {
            step();
            if (dots_ >= most_key_parts || listed_ > most_listed_tables || bare_ > most_bare_bytes)
                return error_in(fmt::format("{}:{}", name, line_), excess());
        }
        scanned_.text += text_.substr(copied_);
        return std::move(scanned_);
    }

private:
    void step() {
        const char letter = text_[at_];
        if (letter == '"' || letter == '\'' || letter == '#') return pass_quoted();
        if (letter == '[' && depth_++ == 0 && !in_value_) header_start_ = at_;
        if (letter == ']' && depth_ > 0) close_bracket();
        if (letter == '.') ++dots_;
        if (letter == '=') {
            listed_ += dots_;
            in_value_ = true;
        }
        if (letter == '\n' || letter == ',') dots_ = 0;
        if (letter == '\n') {
            ++line_;
            in_value_ = depth_ > 0;
        }
        ++at_;
        ++bare_;
    }

    void close_bracket() {
        --depth_;
        if (depth_ == 0 && !in_value_) note_header(text_.substr(header_start_, at_ + 1 - header_start_));
    }

    void pass_quoted() {
        const std::string_view quoted = text_.substr(at_, end_of_quoted(text_, at_) - at_);
        const auto lines = static_cast<std::size_t>(std::ranges::count(quoted, '\n'));
        if (lines >= fewest_lines_to_lift && quoted.starts_with(opener) && quoted.ends_with(closer))
            lift(quoted.substr(opener.size(), quoted.size() - opener.size() - closer.size()), lines - 1);
        at_ += quoted.size();
        line_ += lines;
    }

    void lift(std::string_view content, std::size_t lines) {
        if (content.ends_with('\'') || !is_plain(content)) return;
        const std::size_t start = at_ + opener.size();
        scanned_.text.append(text_.substr(copied_, start - copied_)).append(lines, '\n');
        scanned_.long_strings[line_] = content;
        copied_ = start + content.size();
    }

    /// Counts the tables that toml++ may list for it. `header` has its brackets.
    void note_header(std::string_view header) {
        const std::string_view last = std::exchange(header_, header);
        if (header.starts_with("[[")) {
            if (dots_ == 0 ? top_lists_.insert(header).second : header != last) listed_ += dots_ + 1;
        } else if (dots_ > 0) {
            // [a.b.c] lists nothing if it follows [a.b] or [a.b.d].
            const std::string_view parent = header.substr(1, header.rfind('.') - 1);
            const std::string_view above = last.substr(std::min(last.find_first_not_of('['), last.size()));
            if (!above.starts_with(parent) || above.find_first_of(".]", parent.size()) != parent.size())
                listed_ += dots_;
        }
    }

    std::string excess() const {
        if (dots_ >= most_key_parts) {
            return fmt::format("a key can have at most {} dotted parts, and values need commas between them",
                               most_key_parts);
        }
        if (listed_ > most_listed_tables) {
            return fmt::format(
                "there are too many dotted keys and inner [[lists]]; the limit is {}, so write them inline, "
                "as in keyframes = [{{time = 0}}]",
                most_listed_tables);
        }
        return fmt::format("there is too much outside quotes; the limit is {} MB",
                           most_bare_bytes / megabyte);
    }

    std::string_view text_;
    ScannedToml scanned_;
    std::size_t at_ = 0, line_ = 1, copied_ = 0;
    std::size_t dots_ = 0, listed_ = 0, bare_ = 0;
    std::size_t depth_ = 0, header_start_ = 0;  ///< Of square brackets.
    bool in_value_ = false;
    std::string_view header_;
    std::set<std::string_view> top_lists_;
};

}  // namespace

Result<ScannedToml> scan_toml(std::string_view text, std::string_view name) {
    return Scanner(text).scan(name);
}

}  // namespace gambol
