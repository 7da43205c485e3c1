#include "io/tiled_fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "io/words.hpp"

namespace gambol {
namespace {

/// Not a number, if it is none.
double number_in(const Json& value) {
    if (value.is_number()) return value.get<double>();
    const std::optional<double> number =
        value.is_string() ? decimal_in(trimmed(value.get_ref<const std::string&>())) : std::nullopt;
    return number.value_or(std::numeric_limits<double>::quiet_NaN());
}

/// Tiled has no vectors, and a new property is text until its type is changed. So text may hold numbers.
void set_from_text(toml::table& table, const std::string& key, const std::string& text) {
    const Json parsed =
        Json::parse(trimmed(text).starts_with('[') ? text : fmt::format("[{}]", text), nullptr, false);
    toml::array numbers;
    if (parsed.is_array() && std::all_of(parsed.begin(), parsed.end(), std::mem_fn(&Json::is_number))) {
        for (const Json& number : parsed) numbers.push_back(number.get<double>());
    }
    if (numbers.empty()) {
        table.insert_or_assign(key, text);
    } else if (numbers.size() == 1) {
        table.insert_or_assign(key, numbers[0].value_or(0.0));
    } else {
        table.insert_or_assign(key, std::move(numbers));
    }
}

void set(toml::table& table, const std::string& key, const Json& value) {
    if (value.is_boolean()) {
        table.insert_or_assign(key, value.get<bool>());
    } else if (value.is_number()) {
        table.insert_or_assign(key, value.get<double>());
    } else {
        set_from_text(table, key, value.is_string() ? value.get<std::string>() : value.type_name());
    }
}

/// Roughly what it takes in memory.
std::size_t bytes_in(const toml::node& value) {
    if (const toml::array* numbers = value.as_array()) return numbers->size() * sizeof(toml::value<double>);
    return sizeof(toml::value<double>) + value.value_or(std::string_view()).size();
}

}  // namespace

Result<TiledFile> read_tiled_file(const SourceFile& file, std::string_view kind) {
    const std::string name = file.path().string();
    const Result<SourceText> source = file.read_text(largest_tiled_file);
    if (!source) return source.error();
    const std::string_view text = source->text;
    const bool is_xml = trimmed(text).starts_with('<');
    Result<Json> json = is_xml ? tiled_json_of(text) : parse_json(text);
    if (!json)
        return error_in(
            name,
            error_in(is_xml ? "not valid XML" : "neither XML nor valid JSON", json.error().message).message);
    // Some programs that write these files leave the type out.
    const auto type = json->find("type");
    if (json->is_object() &&
        (type != json->end() ? *type == kind : kind != "map" || json->contains("layers")))
        return TiledFile{*std::move(json), text.size()};
    return error_in(name, fmt::format("this is not a Tiled {}", kind));
}

TiledFields::TiledFields(const Json& json, std::string place, Status& status)
    : json_(&json), place_(std::move(place)), status_(&status) {
    if (!json.is_object()) refuse(fmt::format("expected a JSON object, and not a JSON {}", json.type_name()));
}

TiledFields TiledFields::part(const Json& json, std::string_view kind) const {
    TiledFields inner(json, fmt::format("{}: {}", place_, kind), *status_);
    if (inner.has("id")) inner.place_ += fmt::format(" {}", inner.whole_number("id"));
    if (const std::string_view name = inner.text("name"); !name.empty())
        inner.place_ += ' ' + in_quotes(name);
    return inner;
}

TiledFields TiledFields::file(const Json& json, const SourceFile& source) const {
    return {json, source.path().string(), *status_};
}

const Json* TiledFields::find(const char* key) const {
    for (const Json* holder : {json_, base_}) {
        if (holder == nullptr) continue;
        if (const auto found = holder->find(key); found != holder->end() && !found->is_null()) return &*found;
    }
    return nullptr;
}

double TiledFields::number(const char* key, double fallback) const {
    if (!has(key)) return fallback;
    const double value = number_in(*find(key));
    if (is_coordinate(value)) return value;
    refuse(fmt::format("{} must be a number within {:g} of 0", key, largest_coordinate));
    return fallback;
}

std::uint32_t TiledFields::whole_number(const char* key) const {
    constexpr std::uint32_t highest = std::numeric_limits<std::uint32_t>::max();
    const double value = has(key) ? number_in(*find(key)) : 0;
    if (value >= 0 && value <= highest && value == std::floor(value))
        return static_cast<std::uint32_t>(value);
    refuse(fmt::format("{} must be a whole number from 0 to {}", key, highest));
    return 0;
}

std::string_view TiledFields::text(const char* key) const {
    const Json* value = find(key);
    if (value != nullptr && value->is_string()) return value->get_ref<const std::string&>();
    if (value != nullptr) refuse(fmt::format("{} must be text", key));
    return {};
}

const Json::array_t& TiledFields::list(const char* key) const {
    static const Json::array_t empty;
    const Json* value = find(key);
    if (value != nullptr && value->is_array()) return value->get_ref<const Json::array_t&>();
    if (value != nullptr)
        refuse(fmt::format("{} must be a list; save the file with Tiled 1.2 or later", key));
    return empty;
}

std::vector<TiledFields> TiledFields::properties() const {
    std::vector<TiledFields> all;
    for (const Json* holder : {base_, json_}) {
        if (holder == nullptr) continue;
        const TiledFields own(*holder, place_, *status_);
        for (const Json& property : own.list("properties")) all.push_back(part(property, "property"));
    }
    return all;
}

void TiledFields::refuse(std::string_view cause) const {
    if (!failed()) *status_ = Error{about(cause)};
}

void TiledFields::note(const Status& status) const {
    if (!status) refuse(status.error().message);
}

void TiledProperties::add(const TiledFields& owner) {
    static const Json blank = "";
    for (const TiledFields& property : owner.properties()) {
        const Json& value = property.has("value") ? *property.find("value") : blank;
        std::string key = key_of(property.text("name"));
        if (key == "oneway") key = "one_way";
        const bool has_prefix = key.starts_with(setting_prefix);
        if (has_prefix) {
            key.erase(0, setting_prefix.size());
        } else {
            const std::string& extra = extras[std::string(property.text("name"))] = extra_text(value);
            bytes += key.size() + extra.size();
            // No setting is one of these, so a `path` that names a file or an object is the game's.
            constexpr std::array<std::string_view, 4> other_types{"file", "object", "color", "class"};
            if (std::ranges::count(other_types, property.text("type")) > 0 || prefixed[key]) continue;
        }
        prefixed[key] = has_prefix;
        set(table, key, value);
        bytes += key.size() + bytes_in(*table.get(key));
    }
}

LevelKeys TiledProperties::keys(double scale) const {
    LevelKeys all(table, setting_prefix, scale);
    for (const auto& [key, has_prefix] : prefixed) {
        if (!has_prefix) all.allow(key);
    }
    return all;
}

}  // namespace gambol
