// A solution function's arguments and its result, as languages/protocol.h has them.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Text;

namespace Malpan
{
    sealed class Values
    {
        const int Deepest = 8;

        readonly string[] tokens;
        int at;

        public Values(string[] tokens)
        {
            this.tokens = tokens;
        }

        /// <summary>The arguments in the types of the method's parameters, or null if they do not fit those.</summary>
        public object[] Fit(MethodInfo method)
        {
            ParameterInfo[] parameters = method.GetParameters();
            at = 0;
            try
            {
                Require(ReadLength() == parameters.Length);
                return Array.ConvertAll(parameters, each => Read(each.ParameterType));
            }
            catch (Exception misfit) when (misfit is FormatException || misfit is OverflowException)
            {
                return null;
            }
        }

        static void Require(bool fits)
        {
            if (!fits)
            {
                throw new FormatException();
            }
        }

        int ReadLength()
        {
            Require(tokens[at][0] == '[');
            return int.Parse(tokens[at++].Substring(1));
        }

        Array ReadArray(Type items)
        {
            Array array = Array.CreateInstance(items, ReadLength());
            for (int i = 0; i < array.Length; i++)
            {
                array.SetValue(Read(items), i);
            }
            return array;
        }

        Array ReadRectangle(Type items)
        {
            var rows = (Array[])ReadArray(items.MakeArrayType());
            Array grid = Array.CreateInstance(items, rows.Length, rows.Length > 0 ? rows[0].Length : 0);
            for (int row = 0; row < rows.Length; row++)
            {
                Require(rows[row].Length == rows[0].Length);
                for (int column = 0; column < rows[row].Length; column++)
                {
                    grid.SetValue(rows[row].GetValue(column), row, column);
                }
            }
            return grid;
        }

        string ReadString()
        {
            string token = tokens[at++];
            Require(token[0] == '"');
            var bytes = new byte[token.Length / 2];
            for (int i = 0; i < bytes.Length; i++)
            {
                bytes[i] = Convert.ToByte(token.Substring(2 * i + 1, 2), 16);
            }
            return Encoding.UTF8.GetString(bytes);
        }

        object Read(Type type)
        {
            if (type.IsArray)
            {
                Require(type.GetArrayRank() <= 2);
                return type.GetArrayRank() == 1 ? ReadArray(type.GetElementType()) : ReadRectangle(type.GetElementType());
            }
            if (type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>))
            {
                return Activator.CreateInstance(type, new object[] { ReadArray(type.GetGenericArguments()[0]) });
            }
            bool isText = type == typeof(string) || type == typeof(char);
            Require(isText || type == typeof(decimal) ||
                (type.IsPrimitive && type != typeof(IntPtr) && type != typeof(UIntPtr)));
            return Convert.ChangeType(isText ? ReadString() : tokens[at++], type, CultureInfo.InvariantCulture);
        }

        public static string Spell(object value)
        {
            var text = new StringBuilder();
            Spell(value, 0, text);
            return text.ToString();
        }

        static IEnumerable RowsOf(Array grid)
        {
            for (int row = 0; row < grid.GetLength(0); row++)
            {
                var items = new object[grid.GetLength(1)];
                for (int column = 0; column < items.Length; column++)
                {
                    items[column] = grid.GetValue(row, column);
                }
                yield return items;
            }
        }

        static void Spell(object value, int depth, StringBuilder text)
        {
            if (value is string || value is char || value is StringBuilder)
            {
                text.Append('"');
                foreach (char each in value.ToString())
                {
                    bool isPlain = each >= ' ' && each != '"' && each != '\\' && !char.IsSurrogate(each);
                    text.Append(isPlain ? each.ToString() : "\\u" + ((int)each).ToString("x4"));
                }
                text.Append('"');
            }
            else if (value is IEnumerable && depth <= Deepest)
            {
                var array = value as Array;
                string separator = "";
                text.Append('[');
                foreach (object item in array != null && array.Rank == 2 ? RowsOf(array) : (IEnumerable)value)
                {
                    Spell(item, depth + 1, text.Append(separator));
                    separator = ", ";
                }
                text.Append(']');
            }
            else
            {
                string format = value is double ? "{0:R}" : "{0}";
                text.Append(string.Format(CultureInfo.InvariantCulture, format, value ?? "null").Replace('\n', ' '));
            }
        }
    }
}
