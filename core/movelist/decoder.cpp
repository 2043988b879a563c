#include "core/movelist/decoder.h"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace hanoi::movelist {

std::string_view Decoder::decode(std::string_view bytes, bool last) {
    constexpr std::int32_t headSize = 1024;
    constexpr std::int32_t anyText = 10; // The confidence that ICU has in UTF-16 for any bytes at all.
    UErrorCode status = U_ZERO_ERROR;
    if (!m_begun) {
        bytes = m_head += bytes;
        if (bytes.size() < headSize && !last)
            return "";
        m_begun = true;
        const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
        ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.substr(0, headSize).size()), &status);
        const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
        const std::string_view name =
            match && ucsdet_getConfidence(match, &status) > anyText ? ucsdet_getName(match, &status) : "";
        // Plain ASCII passes for the Latin encodings too, and what follows it may well be UTF-8.
        if (!name.empty() && name != "UTF-8" && !name.starts_with("ISO-") && name != "windows-1252")
            m_converter.reset(ucnv_open(name.data(), &status), ucnv_close);
    }
    if (!m_converter)
        return bytes;
    m_text.clear();
    std::u16string units(bytes.size() + 4, u'\0');
    char16_t* end = units.data();
    const char* source = bytes.data();
    ucnv_toUnicode(m_converter.get(), &end, end + units.size(), &source, source + bytes.size(), nullptr,
                   static_cast<UBool>(last), &status);
    return icu::UnicodeString(units.data(), static_cast<std::int32_t>(end - units.data())).toUTF8String(m_text);
}

std::string printable(std::string_view text, std::size_t longest) {
    auto end = static_cast<std::int32_t>(std::min(text.size(), longest));
    if (text.size() > longest)
        U8_TRUNCATE_IF_INCOMPLETE(text.data(), 0, end);
    icu::UnicodeString shown = icu::UnicodeString::fromUTF8({text.data(), end}).findAndReplace(u'\t', u' ');
    for (std::int32_t i = 0; i < shown.length(); ++i)
        shown.setCharAt(i, u_charType(shown[i]) == U_CONTROL_CHAR ? u'\uFFFD' : shown[i]);
    std::string result;
    return shown.findAndReplace(u'\uFEFF', u"").toUTF8String(result) + (text.size() > longest ? "..." : "");
}

} // namespace hanoi::movelist
