#include "support/results.hpp"

#include <loam/core/limits.hpp>
#include <loam/core/xml.hpp>

namespace loam {
namespace {

using test::error_of;
using testing::HasSubstr;

TEST(Xml, ElementsKeepTheirTextAttributesAndLines) {
    const Xml root = test::must(parse_xml(R"(<?xml version="1.0"?><!DOCTYPE map SYSTEM "map.dtd">
<map name="A &amp; &#x42;"><!-- <no> -->
  <row>  # <![CDATA[<$>]]></row>
  <row/>
</map>)",
                                          "a"));
    EXPECT_EQ(root.attribute("name"), "A & B");
    EXPECT_EQ(root.attribute("none"), "");
    EXPECT_EQ(root.child("row")->text, "  # <$>");
    EXPECT_EQ(root.child("no"), nullptr);
    EXPECT_EQ(root.children.at(1).line, 4);
}

TEST(Xml, AFaultIsNamedWithItsLine) {
    EXPECT_THAT(error_of(parse_xml("<a>\n<b></a>", "f")), HasSubstr("f:2: broken XML"));
    EXPECT_THAT(error_of(parse_xml("", "f")), HasSubstr("f:1: broken XML"));

    for (const std::string opening : {"<a>", "<a b='/>'>", "<a><!-- </a> -->"}) {
        std::string deep;
        for (int level = 0; level <= limits::nesting; ++level) deep += opening;
        EXPECT_THAT(error_of(parse_xml(deep, "f")), HasSubstr("nested more than 128 deep"));
    }
}

}  // namespace
}  // namespace loam
