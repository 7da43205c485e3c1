// Tiled's XML, put in the shape of its JSON so that one reader serves both.
#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "io/tiled_fields.hpp"

namespace gambol {
namespace {

Json attributes_of(pugi::xml_node node) {
    Json json = Json::object();
    for (const pugi::xml_attribute attribute : node.attributes()) json[attribute.name()] = attribute.value();
    return json;
}

/// An attribute of the same name gives way.
void append(Json& json, const char* key, Json element) {
    Json& list = json[key];
    if (!list.is_array()) list = Json::array();
    list.push_back(std::move(element));
}

Json value_of(pugi::xml_node property, int depth) {
    const std::string_view type = property.attribute("type").value();
    if (type == "class") {
        Json members = Json::object();
        if (depth >= deepest_tiled_nesting) return members;
        for (const pugi::xml_node member : property.child("properties").children("property"))
            members[member.attribute("name").value()] = value_of(member, depth + 1);
        return members;
    }
    // Text of several lines is the element's own.
    const char* text = property.attribute("value").as_string(property.child_value());
    if (type != "bool" && type != "int" && type != "float" && type != "object") return text;
    Json value = Json::parse(text, nullptr, false);
    return value.is_number() || value.is_boolean() ? std::move(value) : Json(text);
}

Json properties_in(pugi::xml_node node) {
    Json list = Json::array();
    for (const pugi::xml_node property : node.children("property"))
        list.emplace_back(attributes_of(property))["value"] = value_of(property, 0);
    return list;
}

/// From "0,0 16,8".
Json points_in(pugi::xml_node node) {
    Json list = Json::array();
    for (std::string_view rest = trimmed(node.attribute("points").value()); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find(' '));
        const std::size_t comma = std::min(pair.find(','), pair.size());
        list.push_back({{"x", pair.substr(0, comma)}, {"y", pair.substr(std::min(comma + 1, pair.size()))}});
        rest = trimmed(rest.substr(pair.size()));
    }
    return list;
}

/// The oldest form, an element for each tile, becomes CSV.
std::string cells_in(pugi::xml_node node) {
    std::string text = node.child_value();
    for (const pugi::xml_node tile : node.children("tile"))
        (text += tile.attribute("gid").as_string("0")) += ',';
    return text;
}

void add_data(Json& layer, pugi::xml_node data) {
    layer.update(attributes_of(data));
    for (const pugi::xml_node chunk : data.children("chunk")) {
        Json json = attributes_of(chunk);
        json["data"] = cells_in(chunk);
        append(layer, "chunks", std::move(json));
    }
    if (std::string cells = cells_in(data); !cells.empty()) layer["data"] = std::move(cells);
}

Json convert(pugi::xml_node node, int depth);

void add_child(Json& json, std::string_view parent, pugi::xml_node child, int depth) {
    const std::string name = child.name();
    if (name == "properties") {
        json[name] = properties_in(child);
    } else if (name == "polygon" || name == "polyline") {
        json[name] = points_in(child);
    } else if (name == "ellipse" || name == "capsule" || name == "point" || name == "text") {
        json[name] = true;
    } else if (name == "image") {
        json["imagewidth"] = child.attribute("width").as_string("0");
        json["imageheight"] = child.attribute("height").as_string("0");
    } else if (name == "data") {
        add_data(json, child);
    } else if (parent == "template" || parent == "tile" || name == "tileoffset") {
        json[name] = convert(child, depth);
    } else if (name == "tileset" || name == "tile" || name == "object") {
        append(json, (name + 's').c_str(), convert(child, depth));
    } else if (name == "layer" || name == "objectgroup" || name == "group") {
        Json layer = convert(child, depth);
        layer["type"] = name == "layer" ? "tilelayer" : name;
        append(json, "layers", std::move(layer));
    }
}

Json convert(pugi::xml_node node, int depth) {
    Json json = attributes_of(node);
    // The reader refuses groups long before this.
    if (depth > 2 * deepest_tiled_nesting) return json;
    for (const pugi::xml_node child : node.children()) {
        if (child.type() == pugi::node_element) add_child(json, node.name(), child, depth + 1);
    }
    return json;
}

}  // namespace

Result<Json> tiled_json_of(std::string_view xml) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(xml.data(), xml.size());
    if (!parsed) {
        const std::string_view before = xml.substr(0, static_cast<std::size_t>(parsed.offset));
        return Error{fmt::format("line {}: {}", std::ranges::count(before, '\n') + 1,
                                 lower_case(parsed.description()))};
    }
    Json json = convert(document.document_element(), 0);
    json["type"] = document.document_element().name();
    return json;
}

}  // namespace gambol
