# A step of the build: joins the program in the folder PROGRAM, the script and LICENCES into PAGE.
set(source ${CMAKE_CURRENT_LIST_DIR}/page)

file(ARCHIVE_CREATE OUTPUT ${PROGRAM}/rollscope-page.gz PATHS ${PROGRAM}/rollscope-page.wasm
  FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 7)

# The worker's script is a text inside the page's. built.d.ts has the types of the three aliases.
function(bundle entry output)
  execute_process(COMMAND ${ESBUILD} ${source}/${entry} --bundle --minify --target=es2022
    --log-level=error --loader:.gz=base64 --loader:.txt=text --outfile=${PROGRAM}/${output}
    "--define:import.meta.url=\"about:blank\""
    --alias:built/runtime=${PROGRAM}/rollscope-page.mjs
    --alias:built/program=${PROGRAM}/rollscope-page.gz
    --alias:built/worker=${PROGRAM}/worker.txt
    COMMAND_ERROR_IS_FATAL ANY)
endfunction()
bundle(worker.ts worker.txt)
bundle(main.ts page.js)

file(READ ${PROGRAM}/page.js script)
file(READ ${LICENCES} licences)
file(READ ${source}/index.html html)
string(REPLACE "@licences@" "${licences}" html "${html}")
string(REPLACE "@script@" "${script}" html "${html}")
file(WRITE ${PAGE} "${html}")
