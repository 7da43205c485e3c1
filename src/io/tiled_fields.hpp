// The values of Tiled's maps, tilesets and templates, which are all read in their JSON form.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "io/json.hpp"
#include "io/level_parts.hpp"
#include "io/mesh_file.hpp"

namespace gambol {

inline constexpr std::size_t largest_tiled_file = 128 * megabyte;
/// Of groups in groups, and of properties in properties.
inline constexpr int deepest_tiled_nesting = 64;

struct TiledFile {
    Json json = Json::object();
    std::size_t bytes = 0;  ///< Of its text.
};

/// As Tiled would save it in JSON, but with numbers still as text. An error starts with its line.
Result<Json> tiled_json_of(std::string_view xml);
/// XML or JSON, going by its text. `kind` is "map", "tileset" or "template". An error starts with the path.
Result<TiledFile> read_tiled_file(const SourceFile& file, std::string_view kind);

/// One element. A value that is missing gives its default. So does a bad one, and the first such error of
/// the whole load is kept.
class TiledFields {
public:
    TiledFields(const Json& json, std::string place, Status& status);

    /// `kind` and its name go in messages.
    TiledFields part(const Json& json, std::string_view kind) const;
    /// The top element of another file.
    TiledFields file(const Json& json, const SourceFile& source) const;
    /// Takes what it lacks from a template's object.
    void inherit(const Json& base) { base_ = &base; }

    const Json* find(const char* key) const;
    bool has(const char* key) const { return find(key) != nullptr; }
    bool flag(const char* key) const { return has(key) && *find(key) == true; }
    double number(const char* key, double fallback = 0) const;
    /// A count or an id.
    std::uint32_t whole_number(const char* key) const;
    /// Two numbers.
    Vec3 point(const char* x, const char* y) const { return {number(x), number(y), 0}; }
    std::string_view text(const char* key) const;
    const Json::array_t& list(const char* key) const;
    /// Tiled 1.9 calls it the class, and other versions the type.
    std::string_view class_name() const { return text(has("class") ? "class" : "type"); }
    /// Its custom properties, after those of its template.
    std::vector<TiledFields> properties() const;

    bool failed() const { return !*status_; }
    void refuse(std::string_view cause) const;
    void note(const Status& status) const;
    /// A remark with the place before it.
    std::string about(std::string_view remark) const { return error_in(place_, remark).message; }

private:
    const Json *json_, *base_ = nullptr;
    std::string place_;
    Status* status_;
};

/// Custom properties as the keys of a level file. One with no prefix is ours only if we ask for it.
struct TiledProperties {
    /// Later ones replace earlier ones.
    void add(const TiledFields& owner);
    /// Lengths are multiplied by `scale`. They must not outlive this.
    LevelKeys keys(double scale = 1) const;

    toml::table table;
    std::map<std::string, std::string> extras;  ///< Those with no prefix, as JSON text.
    std::map<std::string, bool> prefixed;       ///< For each key of the table.
    std::size_t bytes = 0;                      ///< Roughly what a copy takes.
};

}  // namespace gambol
