#include <loam/core/limits.hpp>
#include <loam/core/xml.hpp>

// Boost's copy of RapidXML, because it is all headers and so builds for the browser too.
#include <boost/property_tree/detail/rapidxml.hpp>

#include <algorithm>
#include <memory>
#include <optional>

namespace loam {
namespace {

namespace rapidxml = boost::property_tree::detail::rapidxml;

/// Turns offsets, which must come in rising order, into line numbers in one pass over the text.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}

    int line_at(std::ptrdiff_t offset) {
        const std::ptrdiff_t end = std::clamp(offset, counted_, std::ssize(text_));
        line_ += static_cast<int>(std::count(text_.begin() + counted_, text_.begin() + end, '\n'));
        counted_ = end;
        return line_;
    }

private:
    std::string_view text_;
    std::ptrdiff_t counted_ = 0;
    int line_ = 1;
};

/// Where the markup that starts at `start` has its last character.
std::size_t end_of_markup(std::string_view text, std::size_t start) {
    const std::string_view rest = text.substr(start);
    if (rest.starts_with("<!--")) return text.find("-->", start + 4);
    if (rest.starts_with("<![CDATA[")) return text.find("]]>", start);
    if (rest.starts_with("<?")) return text.find("?>", start);
    std::size_t at = text.find_first_of("\"'>", start);
    while (at != std::string_view::npos && text[at] != '>') {
        at = text.find(text[at], at + 1);
        if (at != std::string_view::npos) at = text.find_first_of("\"'>", at + 1);
    }
    return at;
}

/// The parser recurses, so it must not meet what would overflow the stack.
std::optional<std::ptrdiff_t> find_too_deep(std::string_view text) {
    int depth = 0;
    for (std::size_t start = text.find('<'); start != std::string_view::npos;) {
        const std::size_t end = end_of_markup(text, start);
        if (end == std::string_view::npos) break;
        const char kind = text[start + 1];
        if (kind == '/') depth = std::max(depth - 1, 0);
        if (kind != '/' && kind != '!' && kind != '?' && text[end - 1] != '/') ++depth;
        if (depth > limits::nesting) return start;
        start = text.find('<', end);
    }
    return std::nullopt;
}

Xml convert(const rapidxml::xml_node<>& node, const char* buffer, LineCounter& lines) {
    Xml element{.name{node.name(), node.name_size()}, .line = lines.line_at(node.name() - buffer)};
    for (const auto* each = node.first_attribute(); each != nullptr; each = each->next_attribute())
        element.attributes.push_back(
            {{each->name(), each->name_size()}, {each->value(), each->value_size()}});
    for (const auto* inner = node.first_node(); inner != nullptr; inner = inner->next_sibling()) {
        if (inner->type() == rapidxml::node_element)
            element.children.push_back(convert(*inner, buffer, lines));
        else
            element.text.append(inner->value(), inner->value_size());
    }
    return element;
}

}  // namespace

const Xml* Xml::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Xml::name);
    return found != children.end() ? &*found : nullptr;
}

std::string_view Xml::attribute(std::string_view wanted) const {
    const auto found = std::ranges::find(attributes, wanted, &Attribute::name);
    return found != attributes.end() ? std::string_view(found->value) : std::string_view();
}

Result<Xml> parse_xml(std::string_view text, std::string_view source) {
    LineCounter lines(text);
    if (const auto place = find_too_deep(text))
        return fail("{}:{}: elements are nested more than {} deep", source, lines.line_at(*place),
                    limits::nesting);

    // Each element or attribute is held by the parser, by the tree, and in a list that grows.
    const auto nodes = static_cast<std::uint64_t>(
        std::ranges::count_if(text, [](char letter) { return letter == '<' || letter == '='; }));
    if (const Result<> room = check_memory(source, 3 * (nodes * sizeof(Xml) + text.size())); !room)
        return fail(room.error());

    std::string buffer(text);  // It is parsed in place.
    const auto document = std::make_unique<rapidxml::xml_document<>>();
    try {
        document->parse<rapidxml::parse_validate_closing_tags>(buffer.data());
    } catch (const rapidxml::parse_error& error) {
        return fail("{}:{}: broken XML: {}", source,
                    lines.line_at(error.where<char>() - buffer.data()), error.what());
    }
    const rapidxml::xml_node<>* root = document->first_node();
    if (root == nullptr || root->type() != rapidxml::node_element)
        return fail("{}:1: broken XML: it does not start with an element", source);
    return convert(*root, buffer.data(), lines);
}

}  // namespace loam
