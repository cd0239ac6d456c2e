// A solution function's arguments and its result, as languages/protocol.h has them.
package malpan;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.StringTokenizer;

final class Values {
    private static final int DEEPEST = 8;

    private final String text;
    private StringTokenizer tokens;

    Values(InputStream input) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] block = new byte[8192];
        for (int size = input.read(block); size >= 0; size = input.read(block)) {
            bytes.write(block, 0, size);
        }
        text = bytes.toString("US-ASCII");
    }

    /** The arguments in the types of the method's parameters, or null if they do not fit those. */
    Object[] fit(Method method) {
        Type[] types = method.getGenericParameterTypes();
        Object[] arguments = new Object[types.length];
        tokens = new StringTokenizer(text);
        try {
            require(readLength() == types.length);
            for (int i = 0; i < types.length; i++) {
                arguments[i] = read(types[i]);
            }
            return arguments;
        } catch (IllegalArgumentException misfit) {
            return null;
        }
    }

    private static void require(boolean fits) {
        if (!fits) {
            throw new IllegalArgumentException();
        }
    }

    private int readLength() {
        String token = tokens.nextToken();
        require(token.startsWith("["));
        return Integer.parseInt(token.substring(1));
    }

    private Object read(Type type) {
        if (type instanceof WildcardType) {
            return read(((WildcardType) type).getUpperBounds()[0]);
        }
        if (type instanceof ParameterizedType) {
            ParameterizedType generic = (ParameterizedType) type;
            require(((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class));
            List<Object> list = new ArrayList<>();
            for (int left = readLength(); left > 0; left--) {
                list.add(read(generic.getActualTypeArguments()[0]));
            }
            return list;
        }
        require(type instanceof Class);
        Class<?> items = ((Class<?>) type).getComponentType();
        if (items == null) {
            return readScalar(type, tokens.nextToken());
        }
        int length = readLength();
        Object array = Array.newInstance(items, length);
        for (int i = 0; i < length; i++) {
            Array.set(array, i, read(items));
        }
        return array;
    }

    private static Object readScalar(Type type, String token) {
        if (type == int.class || type == Integer.class) {
            return Integer.valueOf(token);
        }
        if (type == long.class || type == Long.class) {
            return Long.valueOf(token);
        }
        if (type == double.class || type == Double.class) {
            return Double.valueOf(token);
        }
        if (type == float.class || type == Float.class) {
            return Float.valueOf(token);
        }
        if (type == boolean.class || type == Boolean.class) {
            require(token.equals("true") || token.equals("false"));
            return Boolean.valueOf(token);
        }
        require(token.startsWith("\""));
        byte[] bytes = new byte[token.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (Character.digit(token.charAt(2 * i + 1), 16) << 4
                    | Character.digit(token.charAt(2 * i + 2), 16));
        }
        String string = new String(bytes, StandardCharsets.UTF_8);
        if (type == char.class || type == Character.class) {
            require(string.length() == 1);
            return string.charAt(0);
        }
        require(type == String.class);
        return string;
    }

    static String spell(Object value) {
        StringBuilder out = new StringBuilder();
        spell(value, 0, out);
        return out.toString();
    }

    private static void spell(Object value, int depth, StringBuilder out) {
        Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
        if (array != null && array.getClass().isArray()) {
            out.append('[');
            for (int i = 0; i < Array.getLength(array) && depth <= DEEPEST; i++) {
                spell(Array.get(array, i), depth + 1, out.append(i > 0 ? ", " : ""));
            }
            out.append(']');
        } else if (value instanceof CharSequence || value instanceof Character) {
            out.append('"');
            for (char each : value.toString().toCharArray()) {
                if (each < ' ' || each == '"' || each == '\\' || Character.isSurrogate(each)) {
                    out.append("\\u").append(Integer.toHexString(0x10000 | each), 1, 5);
                } else {
                    out.append(each);
                }
            }
            out.append('"');
        } else {
            out.append(String.valueOf(value).replace('\n', ' '));
        }
    }
}
