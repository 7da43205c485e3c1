// OBJ files. tinyobjloader finds the statements. It reads a bad number as 0 and knows no line numbers, so
// the numbers are taken from the line that it has just read.
#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <charconv>
#include <istream>
#include <streambuf>

#include "io/mesh_file.hpp"
#include "io/polygon.hpp"

namespace gambol {
namespace {

bool is_line_end(char letter) { return letter == '\n' || letter == '\r'; }
bool is_blank(char letter) { return letter == ' ' || letter == '\t' || letter == '\v'; }

/// Takes the next word off the line. Empty at its end, or at a comment.
std::string_view take_word(std::string_view& line) {
    const auto start = std::ranges::find_if_not(line, is_blank);
    const auto end =
        std::find_if(start, line.end(), [](char letter) { return is_blank(letter) || letter == '#'; });
    line = {end, line.end()};
    return {start, end};
}

std::string_view without_plus(std::string_view word) { return word.substr(word.starts_with('+') ? 1 : 0); }

/// A backslash at the end of a line continues it. A vertical tab stands in for the break, to keep the count.
void join_continued_lines(std::string& text) {
    for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 1)) {
        const std::size_t end = at + (text[at + 1] == '\r' ? 2 : 1);

        if (text[end] != '\n') continue;
        // Only vertices and faces are joined, since a comment or a name may end in the path of a folder.
        const std::size_t start = text.find_last_of("\n\v", at) + 1;
        std::string_view line = std::string_view(text).substr(start, at - start);
        const std::string_view keyword = take_word(line);
        if (keyword != "f" && keyword != "v" && (start == 0 || text[start - 1] != '\v')) continue;
        text.replace(at, end - at, end - at, ' ');
        text[end] = '\v';
    }
}

class ObjReader : std::streambuf {
public:
    ObjReader(std::string& text, std::string name, Splitting splitting)
        : name_(std::move(name)), splitting_(splitting) {
        setg(text.data(), text.data(), text.data() + text.size());
    }

    Result<MeshData> read() {
        tinyobj::callback_t callbacks;
        callbacks.vertex_cb = [](void* self, auto...) {
            static_cast<ObjReader*>(self)->take(&ObjReader::add_vertex);
        };
        callbacks.index_cb = [](void* self, auto...) {
            static_cast<ObjReader*>(self)->take(&ObjReader::add_face);
        };
        std::istream stream(this);
        tinyobj::LoadObjWithCallback(stream, callbacks, this);
        if (!status_) return status_.error();

        // Faces wait until now, since one may name a vertex that comes after it.
        if (highest_ > vertex_count()) {
            return error_at(highest_line_, fmt::format("a face names vertex {}, but the file has {} vertices",
                                                       highest_, vertex_count()));
        }
        std::span<const std::uint32_t> rest = corners_;
        for (const std::size_t size : face_sizes_) {
            add_polygon(mesh_, rest.first(size), splitting_);
            rest = rest.subspan(size);
        }
        return std::move(mesh_);
    }

private:
    /// Hands the statement just read, less its keyword, to `add`. An error ends the input.
    void take(Status (ObjReader::*add)(std::string_view)) {
        const char* end = gptr();
        while (is_line_end(end[-1])) --end;
        const char* start = end;
        while (start > eback() && !is_line_end(start[-1])) --start;

        std::string_view line(start, end);
        take_word(line);
        if (const Status added = (this->*add)(line); !added) {
            status_ = error_at(start, added.error().message);
            setg(eback(), egptr(), egptr());
        }
    }

    Status add_vertex(std::string_view line) {
        for (int axis = 0; axis < 3; ++axis) {
            const std::string_view word = without_plus(take_word(line));
            if (word.empty()) return Error{"a vertex needs three coordinates, as in 'v 1.5 0 -2'"};
            double value = 0;
            const char* end = word.data() + word.size();
            if (fast_float::from_chars(word.data(), end, value).ptr != end || !is_coordinate(value)) {
                return Error{
                    fmt::format("{} is not a coordinate; write a number such as -1.5, within {:g} of 0",
                                in_quotes(word), largest_coordinate)};
            }
            mesh_.positions.push_back(static_cast<float>(value));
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
        if (corners_.size() - 2 * face_sizes_.size() > most_triangles_in_a_file) return too_many_triangles();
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

    Error error_at(const char* place, std::string_view cause) const {
        std::size_t line = 1;
        for (const char* at = eback(); at < place; ++at) {
            if (*at == '\n' || *at == '\v' || (*at == '\r' && at[1] != '\n')) ++line;
        }
        return error_in(fmt::format("{}:{}", name_, line), cause);
    }

    std::string name_;
    Splitting splitting_;
    Status status_;
    MeshData mesh_;
    std::vector<std::uint32_t> corners_;
    std::vector<std::size_t> face_sizes_;
    std::int64_t highest_ = 0;  ///< The highest vertex number that a face names, and where.
    const char* highest_line_ = nullptr;
};

}  // namespace

Result<MeshData> read_obj(const SourceFile& file, Splitting splitting) {
    Result<std::string> text = as_text(file.read(largest_mesh_file), file.path().string());
    if (!text) return text.error();
    join_continued_lines(*text);
    return ObjReader(*text, file.path().string(), splitting).read();
}

}  // namespace gambol
