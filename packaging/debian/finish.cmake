# CPack runs this on the staged files. It adds what Debian's policy asks of a package and a plain install does not need.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
file(COPY ${CPACK_HANOI_CHANGELOG} DESTINATION ${usr}/share/doc/hanoi NO_SOURCE_PERMISSIONS)
file(GLOB manuals ${usr}/share/man/man1/*.1)
execute_process(COMMAND gzip -9 --no-name ${manuals} ${usr}/share/doc/hanoi/changelog COMMAND_ERROR_IS_FATAL ANY)

# Whatever the builder's umask is.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
