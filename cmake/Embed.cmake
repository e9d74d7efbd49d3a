# cmake -DINPUT=file -DOUTPUT=file.cpp -DNAME=identifier -P Embed.cmake
#
# Defines loam::detail::NAME, a std::string_view of the file's bytes. One string literal compiles
# many times faster than a list of numbers.

file(SIZE ${INPUT} size)
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escapes "${digits}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace loam::detail {
extern constinit const std::string_view ${NAME}{\"${escapes}\", ${size}};
}
")
