// OBJ files: their vertices and faces.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "io/mesh_file.hpp"
#include "io/polygon.hpp"
#include "io/words.hpp"

namespace gambol {
namespace {

bool is_line_end(char letter) { return letter == '\n' || letter == '\r'; }

/// A statement that goes on over several lines holds their backslashes and breaks.
bool starts_with_blank(std::string_view text) {
    const char letter = text.front();
    return letter == ' ' || (letter >= '\t' && letter <= '\r') ||
           (letter == '\\' && text.size() > 1 && is_line_end(text[1]));
}

/// Takes the next word off the line. Empty at its end, or at a comment.
std::string_view take_word(std::string_view& line) {
    while (!line.empty() && starts_with_blank(line)) line.remove_prefix(1);
    const char* const start = line.data();
    while (!line.empty() && !starts_with_blank(line) && line.front() != '#') line.remove_prefix(1);
    return {start, line.data()};
}

std::string_view without_plus(std::string_view word) { return word.substr(word.starts_with('+') ? 1 : 0); }

/// Where the line that holds `at` ends.
std::size_t end_of_line(std::string_view text, std::size_t at) {
    return static_cast<std::size_t>(std::find_if(text.begin() + at, text.end(), is_line_end) - text.begin());
}

/// Takes the next line off the text, and any that a backslash joins to it. Only vertices and faces are
/// joined, since a comment or a name may end in the path of a folder.
std::string_view take_statement(std::string_view& text) {
    std::size_t end = end_of_line(text, 0);
    const auto goes_on = [&] { return end > 0 && end < text.size() && text[end - 1] == '\\'; };
    std::string_view first_line = text.substr(0, goes_on() ? end - 1 : 0);
    if (const std::string_view keyword = take_word(first_line); keyword == "v" || keyword == "f") {
        while (goes_on()) end = end_of_line(text, end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    const std::string_view statement = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return statement;
}

class ObjReader {
public:
    ObjReader(std::string_view text, std::string name, Splitting splitting)
        : text_(text), name_(std::move(name)), splitting_(splitting) {}

    Result<MeshData> read() {
        for (std::string_view rest = text_; !rest.empty();) {
            const std::string_view statement = take_statement(rest);
            if (const Status added = add(statement); !added)
                return error_at(statement.data(), added.error().message);
        }
        // Faces wait until now, since one may name a vertex that comes after it.
        if (highest_ > vertex_count()) {
            return error_at(highest_line_, fmt::format("a face names vertex {}, but the file has {} vertices",
                                                       highest_, vertex_count()));
        }
        mesh_.indices.reserve(3 * triangle_count());
        std::span<const std::uint32_t> rest = corners_;
        for (const std::size_t size : face_sizes_) {
            add_polygon(mesh_, rest.first(size), splitting_);
            rest = rest.subspan(size);
        }
        return std::move(mesh_);
    }

private:
    Status add(std::string_view line) {
        const std::string_view keyword = take_word(line);
        if (line.empty() || !starts_with_blank(line)) return {};
        if (keyword == "v") return add_vertex(line);
        return keyword == "f" && !trimmed(line).empty() ? add_face(line) : Status{};
    }

    Status add_vertex(std::string_view line) {
        for (int axis = 0; axis < 3; ++axis) {
            const std::string_view word = without_plus(take_word(line));
            if (word.empty()) return Error{"a vertex needs three coordinates, as in 'v 1.5 0 -2'"};
            const std::optional<double> value = decimal_in(word);
            if (!value || !is_coordinate(*value)) {
                return Error{
                    fmt::format("{} is not a coordinate; write a number such as -1.5, within {:g} of 0",
                                in_quotes(word), largest_coordinate)};
            }
            mesh_.positions.push_back(static_cast<float>(*value));
        }
        return {};
    }

    Status add_face(std::string_view line) {
        std::size_t size = 0;
        for (std::string_view word = take_word(line); !word.empty(); word = take_word(line), ++size) {
            if (Status added = add_corner(word); !added) return added;
        }
        if (size < 3 || size > most_corners) {
            return Error{fmt::format("a face has {} corners; it needs from 3 to {}", size, most_corners)};
        }
        face_sizes_.push_back(size);
        if (triangle_count() > most_triangles_in_a_file) return too_many_triangles();
        return {};
    }

    Status add_corner(std::string_view word) {
        const std::string_view digits = without_plus(word.substr(0, word.find('/')));
        const char* end = digits.data() + digits.size();
        std::int32_t number = 0;
        if (std::from_chars(digits.data(), end, number).ptr != end || number == 0 ||
            number < -vertex_count()) {
            return Error{
                fmt::format("{} names no vertex; count from 1, or from -1 back through the {} so far",
                            in_quotes(word), vertex_count())};
        }
        if (number > highest_) {
            highest_ = number;
            highest_line_ = word.data();
        }
        corners_.push_back(static_cast<std::uint32_t>(number > 0 ? number - 1 : vertex_count() + number));
        return {};
    }

    std::int64_t vertex_count() const { return std::ssize(mesh_.positions) / 3; }
    std::size_t triangle_count() const { return corners_.size() - 2 * face_sizes_.size(); }

    Error error_at(const char* place, std::string_view cause) const {
        std::size_t line = 1;
        for (const char* at = text_.data(); at < place; ++at) {
            if (*at == '\n' || (*at == '\r' && at[1] != '\n')) ++line;
        }
        return error_in(fmt::format("{}:{}", name_, line), cause);
    }

    std::string_view text_;
    std::string name_;
    Splitting splitting_;
    MeshData mesh_;
    std::vector<std::uint32_t> corners_;
    std::vector<std::size_t> face_sizes_;
    std::int64_t highest_ = 0;  ///< The highest vertex number that a face names, and where.
    const char* highest_line_ = nullptr;
};

}  // namespace

Result<MeshData> read_obj(const SourceFile& file, Splitting splitting) {
    const Result<SourceText> source = file.read_text(largest_mesh_file);
    return source ? ObjReader(source->text, file.path().string(), splitting).read() : source.error();
}

}  // namespace gambol
