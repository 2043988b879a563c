target_sources(hanoi_core PRIVATE
    decoder.cpp
    entries.cpp
    lines.cpp
    options.cpp
    printed_rods.cpp
    reader.cpp
    reading.cpp
    sentences.cpp
    table.cpp
    tokenizer.cpp
    vocabulary.cpp
)
