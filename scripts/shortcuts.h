/* Quicker forms of the calls that mypyc's code makes most: those on short lists of small integers.
 *
 * scripts/compile.py puts this before the generated C. Each shortcut takes the commonest case inline and leaves every
 * other to the call that it stands for, so it changes no result. Nothing here knows of a game.
 */
#include <CPy.h>

/* Without the GIL, a list may change under a reader. */
#ifndef Py_GIL_DISABLED

/* Python keeps one object for each integer up to 256. Actions are numbered far beyond that. */
#define KEPT_FROM (-8)
#define KEPT_COUNT 32768
#define SHORT_LIST 64

static PyObject *kept_integers[KEPT_COUNT];

static PyObject *quick_box(CPyTagged number) {
    size_t slot = (size_t)(CPyTagged_ShortAsSsize_t(number) - KEPT_FROM);
    if (unlikely(CPyTagged_CheckLong(number) || slot >= KEPT_COUNT))
        return CPyTagged_StealAsObject(number);
    if (unlikely(kept_integers[slot] == NULL))
        kept_integers[slot] = CPyTagged_StealAsObject(number);
    return Py_NewRef(kept_integers[slot]);
}

/* Whether an object is a plain integer of one digit, and if so, its value. */
static inline bool is_small(PyObject *object, Py_ssize_t *value) {
    if (!PyLong_CheckExact(object))
        return false;
    PyLongObject *number = (PyLongObject *)object;
#if PY_VERSION_HEX >= 0x030C0000
    if (!PyUnstable_Long_IsCompact(number))
        return false;
    *value = PyUnstable_Long_CompactValue(number);
#else
    if ((size_t)(Py_SIZE(number) + 1) > 2)
        return false;
    *value = Py_SIZE(number) * (Py_ssize_t)number->ob_digit[0];
#endif
    return true;
}

static inline bool in_range(PyObject *list, CPyTagged index) {
    return CPyTagged_CheckShort(index) && index >> 1 < (size_t)PyList_GET_SIZE(list);
}

static inline PyObject *quick_borrow(PyObject *list, CPyTagged index) {
    return likely(in_range(list, index)) ? PyList_GET_ITEM(list, index >> 1) : CPyList_GetItemBorrow(list, index);
}

static inline PyObject *quick_item(PyObject *list, CPyTagged index) {
    return likely(in_range(list, index)) ? Py_NewRef(PyList_GET_ITEM(list, index >> 1)) : CPyList_GetItem(list, index);
}

/* A short list grows in a few long steps. */
static int quick_append(PyObject *object, PyObject *item) {
    PyListObject *list = (PyListObject *)object;
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size >= list->allocated)) {
        Py_ssize_t room = size < 8 ? 8 : size < 24 ? 24 : SHORT_LIST;
        /* A list that is being sorted has less than no room. */
        bool grows = size == list->allocated && size < room;
        PyObject **items = grows ? PyMem_Realloc(list->ob_item, room * sizeof(PyObject *)) : NULL;
        if (items == NULL)
            return PyList_Append(object, item);
        list->ob_item = items;
        list->allocated = room;
    }
    list->ob_item[size] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

static inline PyObject *quick_pop(PyObject *list) {
    Py_ssize_t last = PyList_GET_SIZE(list) - 1;
    if (unlikely(last < 0))
        return CPyList_PopLast(list);
    PyObject *item = PyList_GET_ITEM(list, last);
    Py_SET_SIZE(list, last);
    return item;
}

enum { ABSENT = -1, UNSURE = -2 };

/* Where a small integer first is in a list of them. */
static inline Py_ssize_t place_of(PyObject *list, PyObject *item) {
    Py_ssize_t wanted, found;
    if (!PyList_CheckExact(list) || !is_small(item, &wanted))
        return UNSURE;
    for (Py_ssize_t place = 0; place < PyList_GET_SIZE(list); place++) {
        if (!is_small(PyList_GET_ITEM(list, place), &found))
            return UNSURE;
        if (found == wanted)
            return place;
    }
    return ABSENT;
}

static int quick_contains(PyObject *list, PyObject *item) {
    Py_ssize_t place = place_of(list, item);
    return place == UNSURE ? PySequence_Contains(list, item) : place != ABSENT;
}

static int quick_remove(PyObject *list, PyObject *item) {
    Py_ssize_t place = place_of(list, item);
    if (place < 0)
        return CPyList_Remove(list, item);
    PyObject **items = PySequence_Fast_ITEMS(list), *removed = items[place];
    Py_SET_SIZE(list, PyList_GET_SIZE(list) - 1);
    memmove(items + place, items + place + 1, (PyList_GET_SIZE(list) - place) * sizeof(PyObject *));
    Py_DECREF(removed);
    return 0;
}

/* Insertion sort. */
static int quick_sort(PyObject *list) {
    Py_ssize_t values[SHORT_LIST], size = PyList_GET_SIZE(list);
    PyObject **items = PySequence_Fast_ITEMS(list);
    for (Py_ssize_t place = 0; place < size; place++)
        if (size > SHORT_LIST || !is_small(items[place], &values[place]))
            return PyList_Sort(list);
    for (Py_ssize_t next = 1; next < size; next++) {
        PyObject *item = items[next];
        Py_ssize_t value = values[next], place = next;
        for (; place && values[place - 1] > value; place--) {
            values[place] = values[place - 1];
            items[place] = items[place - 1];
        }
        values[place] = value;
        items[place] = item;
    }
    return 0;
}

static PyObject *quick_sorted(PyObject *items) {
    if (!PyList_CheckExact(items))
        return CPySequence_Sort(items);
    PyObject *list = CPyList_Copy(items);
    if (list != NULL && quick_sort(list) < 0)
        Py_CLEAR(list);
    return list;
}

static inline char quick_equal(PyObject *word, PyObject *literal, Py_ssize_t length) {
    if (word == literal)
        return 1;
    /* Equal words that are both interned are one object. */
    if (PyUnicode_CHECK_INTERNED(word) && PyUnicode_CHECK_INTERNED(literal))
        return 0;
    return CPyStr_EqualLiteral(word, literal, length);
}

#ifdef __GNUC__
/* mypyc's own test for overflow gives up at 30 bits, and on every negative number. */
static inline CPyTagged quick_multiply(CPyTagged left, CPyTagged right) {
    Py_ssize_t product;
    if (likely(CPyTagged_CheckShort(left | right)) &&
        likely(!__builtin_mul_overflow((Py_ssize_t)left, CPyTagged_ShortAsSsize_t(right), &product)))
        return (CPyTagged)product;
    return CPyTagged_Multiply(left, right);
}
#define CPyTagged_Multiply quick_multiply
#endif

#define CPyTagged_StealAsObject quick_box
#define CPyList_GetItem quick_item
#define CPyList_GetItemShort quick_item
#define CPyList_GetItemBorrow quick_borrow
#define CPyList_GetItemShortBorrow quick_borrow
#define PyList_Append quick_append
#define CPyList_PopLast quick_pop
#define PySequence_Contains quick_contains
#define CPyList_Remove quick_remove
#define PyList_Sort quick_sort
#define CPySequence_Sort quick_sorted
#define CPyStr_EqualLiteral quick_equal

#endif
