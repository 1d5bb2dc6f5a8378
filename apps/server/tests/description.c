/* As much of JSON Schema as openapi.json uses. A member that it does not name is an error too. */
#include "club.h"

#include <ctype.h>

static const json_t *follow(const json_t *description, const json_t *node)
{
    mq_str rest = mq_str_from(json_string_value(json_object_get(node, "$ref")));
    if (rest.size && mq_str_is(mq_str_cut(&rest, '/'), "#"))
        for (node = description; rest.size;) {
            mq_str name = mq_str_cut(&rest, '/');
            node = json_object_getn(node, name.data, name.size);
        }
    return node;
}

static bool has_type(const json_t *type, const json_t *value)
{
    static const char *const names[] = {
        [JSON_OBJECT] = "object",   [JSON_ARRAY] = "array", [JSON_STRING] = "string",
        [JSON_INTEGER] = "integer", [JSON_REAL] = "number", [JSON_TRUE] = "boolean",
        [JSON_FALSE] = "boolean",   [JSON_NULL] = "null"};
    for (size_t i = 0; i < json_array_size(type); i++)
        if (has_type(json_array_get(type, i), value))
            return true;
    mq_str name = mq_str_from(json_string_value(type));
    return mq_str_is(name, names[json_typeof(value)]) ||
           (mq_str_is(name, "number") && json_is_number(value));
}

static bool fits(const json_t *description, const json_t *schema, json_t *value)
{
    schema = follow(description, schema);
    const json_t *choices = json_object_get(schema, "oneOf"),
                 *required = json_object_get(schema, "required");
    for (size_t i = 0; i < json_array_size(choices); i++)
        if (fits(description, json_array_get(choices, i), value))
            return true;
    bool fit = value && has_type(json_object_get(schema, "type"), value);
    for (size_t i = 0; fit && i < json_array_size(required); i++)
        fit = json_object_get(value, json_string_value(json_array_get(required, i))) != NULL;
    for (size_t i = 0; fit && i < json_array_size(value); i++)
        fit = fits(description, json_object_get(schema, "items"), json_array_get(value, i));
    for (void *at = json_object_iter(value); fit && at; at = json_object_iter_next(value, at))
        fit = fits(description,
                   json_object_get(json_object_get(schema, "properties"), json_object_iter_key(at)),
                   json_object_iter_value(at));
    return fit;
}

static const json_t *find_operation(const json_t *description, const char *method, const char *path)
{
    char lower[16] = "";
    for (size_t i = 0; method[i] && i + 1 < sizeof lower; i++)
        lower[i] = (char)tolower(method[i]);
    json_t *paths = json_object_get(description, "paths");
    for (void *at = json_object_iter(paths); at; at = json_object_iter_next(paths, at)) {
        const char *form = json_object_iter_key(at);
        size_t fixed = strcspn(form, "{");
        if (strncmp(form, path, fixed) == 0 && (form[fixed] || strchr("?", path[fixed])))
            return json_object_get(json_object_iter_value(at), lower);
    }
    return NULL;
}

void description_check(const json_t *description, const char *method, const char *path, Reply reply)
{
    const json_t *operation = find_operation(description, method, path);
    if (!operation) {
        assert_true(reply.status == 404 || reply.status == 405 || strcmp(method, "OPTIONS") == 0);
        return;
    }
    const char status[] = {(char)('0' + reply.status / 100), (char)('0' + reply.status / 10 % 10),
                           (char)('0' + reply.status % 10), 0};
    const json_t *response =
        follow(description, json_object_get(json_object_get(operation, "responses"), status));
    const json_t *schema = json_object_get(
        json_object_get(json_object_get(response, "content"), "application/json"), "schema");
    if (!response || (schema && !fits(description, schema, reply.json)))
        fail_msg("openapi.json does not allow %s %s to answer %s %s", method, path, status,
                 reply.body.data);
}
